package io.idgen.hutool;

import cn.hutool.core.lang.Singleton;
import cn.hutool.core.lang.Snowflake;
import cn.hutool.core.lang.func.Func0;
import cn.hutool.core.util.IdUtil;
import io.idgen.IdGenerator;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.autoconfigure.StaticHook;
import io.idgen.internal.lease.SlotSet;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;

/** Replaces each {@link Snowflake} that Hutool's {@link IdUtil} can share. */
final class HutoolHook extends StaticHook implements SmartInitializingSingleton, Integration {

  private static final int IDS_OF_A_FIELD = 32;
  private static final String KEY = Snowflake.class.getName();

  private static volatile @Nullable HutoolHook current;

  /** The stand-ins for instances that Hutool had handed out before this context began. */
  private final List<LeasedSnowflake> late = new CopyOnWriteArrayList<>();

  private final BeanFactory beans;
  private final LazyBean<IdGenerator> generator;
  private volatile @Nullable SlotSet excluded;

  HutoolHook(BeanFactory beans) {
    this.beans = beans;
    generator = new LazyBean<>(beans, IdGenerator.class);
  }

  static HutoolHook current() {
    return Objects.requireNonNull(current);
  }

  @Override
  protected void install() {
    current = this;
    replace(KEY, null);
    for (long worker = 0; worker < IDS_OF_A_FIELD; worker++) {
      long w = worker;
      String key = KEY.concat("#").concat(Long.toString(w));
      replace(key, () -> new Snowflake(w));
      for (long datacenter = 0; datacenter < IDS_OF_A_FIELD; datacenter++) {
        long d = datacenter;
        replace(key.concat("_").concat(Long.toString(d)), () -> new Snowflake(w, d));
      }
    }
  }

  private void replace(String key, @Nullable Supplier<Snowflake> maker) {
    Snowflake found = Singleton.get(key, (Func0<Snowflake>) () -> new LeasedSnowflake(key, maker));
    if (!(found instanceof LeasedSnowflake)) {
      LeasedSnowflake standIn = new LeasedSnowflake(key, maker == null ? null : () -> found);
      Singleton.put(key, standIn);
      late.add(standIn);
    }
  }

  /** Looks everything up, since a context that is closing refuses to. */
  @Override
  public void afterSingletonsInstantiated() {
    List<Object> unused = List.of(generator.get(), excluded());
  }

  @Override
  public List<Coverage> coverage() {
    if (!(IdUtil.getSnowflake(1, 1) instanceof LeasedSnowflake)) {
      return notLeased("something has cleared its Singleton, or put another Snowflake there");
    }
    List<LeasedSnowflake> escaped = late.stream().filter(each -> each.unleased() == null).toList();
    if (!escaped.isEmpty()) {
      return notLeased(
          escaped
              + " ran before the start, and an instance kept from then is Hutool's own; move the call into a bean");
    }
    String except = excludesAny() ? ", but for the slots in excluded-slots" : "";
    return List.of(
        Coverage.leased("Hutool", "IdUtil.getSnowflake and getSnowflakeNextId" + except));
  }

  private static List<Coverage> notLeased(String reason) {
    return List.of(Coverage.notLeased("Hutool", reason));
  }

  IdGenerator generator() {
    return generator.get();
  }

  SnowflakeLayout layout() {
    return generator.get() instanceof SnowflakeGenerator ours
        ? ours.layout()
        : SnowflakeLayout.CLASSIC;
  }

  boolean excludesAny() {
    return excluded().size() > 0;
  }

  boolean excludes(int slot) {
    return excluded().contains(slot);
  }

  /** The generator is made first, since it refuses a faulty list with a clear message. */
  private SlotSet excluded() {
    SlotSet found = excluded;
    if (found == null) {
      IdGenerator unused = generator.get();
      List<String> setting = beans.getBean(IdgenProperties.class).snowflake().getExcludedSlots();
      found = SlotSet.parse(String.join(",", setting), 1 << 16);
      excluded = found;
    }
    return found;
  }
}
