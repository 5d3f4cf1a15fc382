package io.idgen.mybatisplus;

import static io.idgen.mybatisplus.StockGenerators.isStock;

import com.baomidou.mybatisplus.core.config.GlobalConfig;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import io.idgen.mybatis.SessionFactories;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.apache.ibatis.session.Configuration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.util.ClassUtils;

/**
 * Replaces MyBatis-Plus's stock generator wherever it appears: as a bean, in a session factory, or
 * behind {@code IdWorker}. A generator with logic of its own is kept, and reported.
 *
 * <p>Building a factory overwrites {@code IdWorker}'s generator. That undoes the hook, but it also
 * gives away a factory that is not a bean.
 */
final class Takeover extends SessionFactories
    implements SmartInitializingSingleton, Integration, DisposableBean {

  private static final Logger log = LoggerFactory.getLogger(Takeover.class);
  private static final String SEQUENCE = "mybatis-plus.global-config.sequence";

  private final Set<Configuration> adopted = new CopyOnWriteArraySet<>();
  private final Set<String> replaced = new CopyOnWriteArraySet<>();

  /** Factories from before this context. {@link GlobalConfig}'s own equality compares values. */
  private final Set<GlobalConfig> older = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The factories that are not beans of this context, and the stock generators that they had. */
  private final Map<GlobalConfig, IdentifierGenerator> outsiders =
      Collections.synchronizedMap(new IdentityHashMap<>());

  private final IdWorkerHook hook;
  private final Environment environment;
  private volatile boolean started;

  Takeover(IdWorkerHook hook, Environment environment) {
    this.hook = hook;
    this.environment = environment;
    older.addAll(Statics.globalConfigs());
  }

  @Override
  public Object postProcessAfterInitialization(Object bean, String beanName) {
    if (isStock(bean)) {
      replaced.add("the bean '" + beanName + "'");
      return StockGenerators.leased(bean, hook.keys());
    }
    reclaim();
    return super.postProcessAfterInitialization(bean, beanName);
  }

  @Override
  protected void adopt(Configuration configuration) {
    GlobalConfig config = GlobalConfigUtils.getGlobalConfig(configuration);
    IdentifierGenerator current = config.getIdentifierGenerator();
    if (current == null) {
      return; // Plain MyBatis has built it.
    }
    if (outsiders.remove(config) != null || isStock(current)) {
      replaced.add("a session factory");
      current = hook.preferred();
      config.setIdentifierGenerator(current);
    }
    if (adopted.add(configuration)) {
      follow(current);
    }
  }

  /** Puts the hook back behind {@code IdWorker}, if anything has taken its place. */
  void reclaim() {
    IdentifierGenerator found = hook.replacement();
    if (found == null) {
      return;
    }
    List<GlobalConfig> configs = Statics.globalConfigs();
    boolean fromFactory =
        configs.stream().anyMatch(config -> found.equals(config.getIdentifierGenerator()));
    if (isStock(found) || isOurs(found) || fromFactory) {
      hook.takeBack();
    } else {
      follow(found); // The application has called IdWorker.setIdentifierGenerator.
    }
    for (GlobalConfig config : configs) {
      IdentifierGenerator current = config.getIdentifierGenerator();
      if (!older.contains(config) && isStock(current)) {
        outsiders.put(config, current);
        config.setIdentifierGenerator(hook.keys());
      }
    }
    if (isStock(found)) {
      replaced.add(fromFactory ? "a session factory" : "a call to IdWorker");
      if (started) {
        log.warn(
            "A stock generator of MyBatis-Plus appeared after the start, and has been replaced."
                + " IDs drawn in the moment between were not leased. To prevent that, give a new"
                + " factory's GlobalConfig the IdentifierGenerator bean, and do not call"
                + " IdWorker.initSequence.");
      }
    }
  }

  @Override
  public void afterSingletonsInstantiated() {
    hook.keys().afterSingletonsInstantiated();
    reclaim();
    IdentifierGenerator unused = hook.target();
    if (Binder.get(environment).bind(SEQUENCE, Map.class).isBound()) {
      replaced.add(SEQUENCE + ".*");
    }
    if (!replaced.isEmpty() && ownGenerators().isEmpty()) {
      log.info(
          "MyBatis-Plus's stock generator gives way to leased IDs. It came from {}.",
          String.join(", ", replaced));
    }
    started = true;
  }

  @Override
  public List<Coverage> coverage() {
    reclaim();
    List<String> own = ownGenerators();
    return List.of(
        own.isEmpty()
            ? Coverage.leased("MyBatis-Plus", "ASSIGN_ID keys and IdWorker")
            : Coverage.notLeased("MyBatis-Plus", kept(String.join(", ", own))));
  }

  /** Factories of other contexts can outlive this one, whose generators stop now. */
  @Override
  public void destroy() {
    outsiders.forEach(GlobalConfig::setIdentifierGenerator);
  }

  private void follow(IdentifierGenerator generator) {
    if (started && !isOurs(generator)) {
      log.warn("MyBatis-Plus is not leased: {}.", kept(nameOf(generator)));
    }
    hook.follow(generator);
  }

  private List<String> ownGenerators() {
    Stream<IdentifierGenerator> ofFactories =
        adopted.stream()
            .map(each -> GlobalConfigUtils.getGlobalConfig(each).getIdentifierGenerator());
    return Stream.concat(Stream.of(hook.target()), ofFactories)
        .filter(generator -> !isOurs(generator))
        .map(Takeover::nameOf)
        .distinct()
        .toList();
  }

  private static boolean isOurs(IdentifierGenerator generator) {
    return generator instanceof KeyAssigner || IdWorkerHook.isHook(generator);
  }

  private static String nameOf(IdentifierGenerator generator) {
    return ClassUtils.getUserClass(generator).getName();
  }

  private static String kept(String generator) {
    return "the application's own IdentifierGenerator, %s, is kept for all but @IdFrom fields; remove it to lease the rest"
        .formatted(generator);
  }
}
