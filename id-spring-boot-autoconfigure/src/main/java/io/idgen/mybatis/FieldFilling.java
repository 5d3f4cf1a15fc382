package io.idgen.mybatis;

import io.idgen.fields.FieldFiller;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Supplier;
import org.apache.ibatis.session.Configuration;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.util.function.SingletonSupplier;

/** Adds the interceptor to each session factory, and checks the annotations when start-up ends. */
final class FieldFilling extends SessionFactories
    implements SmartInitializingSingleton, Integration {

  private final Set<Configuration> configurations = new CopyOnWriteArraySet<>();
  private final FieldFiller filler;
  private final Supplier<List<BatchSave>> batchSaves;

  FieldFilling(BeanFactory beans) {
    filler = new FieldFiller(beans, new EntityFields(beans.getBeanProvider(KeyFinder.class)));
    batchSaves =
        SingletonSupplier.of(() -> beans.getBeanProvider(BatchSave.class).stream().toList());
  }

  @Override
  protected void adopt(Configuration configuration) {
    if (configurations.add(configuration) && !isIntercepted(configuration)) {
      configuration.addInterceptor(new FillingInterceptor(filler, this::insideBatchSave));
    }
  }

  @Override
  public void afterSingletonsInstantiated() {
    configurations.forEach(each -> Entities.declaredIn(each).forEach(filler::check));
    List<BatchSave> unused = batchSaves.get(); // A context that is closing refuses look-ups.
  }

  @Override
  public List<Coverage> coverage() {
    return List.of(
        configurations.stream().allMatch(FieldFilling::isIntercepted)
            ? Coverage.leased("MyBatis", "@IdFrom fields, in session factories that are beans")
            : Coverage.notLeased("MyBatis", "a session factory has refused idgen's interceptor"));
  }

  private boolean insideBatchSave() {
    List<BatchSave> methods = batchSaves.get();
    return StackWalker.getInstance()
        .walk(
            frames -> frames.anyMatch(frame -> methods.stream().anyMatch(one -> one.isAt(frame))));
  }

  private static boolean isIntercepted(Configuration configuration) {
    return configuration.getInterceptors().stream().anyMatch(FillingInterceptor.class::isInstance);
  }
}
