package io.idgen.mybatis;

import io.idgen.fields.FieldFiller;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.apache.ibatis.session.Configuration;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;

/** Adds the interceptor to each session factory, and checks the annotations when start-up ends. */
final class FieldFilling extends SessionFactories
    implements SmartInitializingSingleton, Integration {

  private final Set<Configuration> configurations = new CopyOnWriteArraySet<>();
  private final FieldFiller filler;

  FieldFilling(BeanFactory beans) {
    filler = new FieldFiller(beans, new EntityFields(beans.getBeanProvider(KeyFinder.class)));
  }

  @Override
  protected void adopt(Configuration configuration) {
    if (configurations.add(configuration) && !isIntercepted(configuration)) {
      configuration.addInterceptor(new FillingInterceptor(filler));
    }
  }

  @Override
  public void afterSingletonsInstantiated() {
    configurations.forEach(each -> Entities.declaredIn(each).forEach(filler::check));
  }

  @Override
  public List<Coverage> coverage() {
    return List.of(
        configurations.stream().allMatch(FieldFilling::isIntercepted)
            ? Coverage.leased("MyBatis", "@IdFrom fields, in session factories that are beans")
            : Coverage.notLeased("MyBatis", "a session factory has refused idgen's interceptor"));
  }

  private static boolean isIntercepted(Configuration configuration) {
    return configuration.getInterceptors().stream().anyMatch(FillingInterceptor.class::isInstance);
  }
}
