package io.idgen.shardingsphere;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.autoconfigure.StaticHook;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;

/** Leads the key generators that ShardingSphere makes outside Spring to this context. */
final class ShardingSphereHook extends StaticHook implements SmartInitializingSingleton {

  private static volatile @Nullable ShardingSphereHook current;

  private final LazyBean<IdGenerator> standard;
  private final LazyBean<IdGenerators> named;

  ShardingSphereHook(BeanFactory beans) {
    standard = new LazyBean<>(beans, IdGenerator.class);
    named = new LazyBean<>(beans, IdGenerators.class);
  }

  static ShardingSphereHook current() {
    ShardingSphereHook hook = current;
    if (hook == null) {
      throw new IdSetupException(
          "ShardingSphere has a key generator of type IDGEN, but idgen is not running.",
          "Insert from a Spring Boot application that does not set idgen.enabled=false.");
    }
    return hook;
  }

  /** Returns the name in a key generator's {@code props}, and refuses any other property. */
  static String generatorIn(Properties props) {
    if (!Set.of("name").containsAll(props.keySet())) {
      throw new IdSetupException(
          "A ShardingSphere key generator of type IDGEN has the props %s."
              .formatted(props.keySet()),
          "It takes only 'name'. Make other settings under idgen.generators.");
    }
    return Objects.toString(props.get("name"), IdGenerators.DEFAULT).strip();
  }

  @Override
  protected void install() {
    current = this;
  }

  /** Looks everything up, since a context that is closing refuses to. */
  @Override
  public void afterSingletonsInstantiated() {
    List<Object> unused = List.of(standard.get(), named.get());
  }

  /** Returns a function from a count to that many keys. */
  IntFunction<List<? extends Comparable<?>>> keysFrom(String name) {
    Object generator =
        name.equals(IdGenerators.DEFAULT)
            ? standard.get()
            : named.get().find(name, Object.class).orElse(null);
    if (generator instanceof IdGenerator numbers) {
      return count -> Arrays.stream(numbers.nextIds(count)).boxed().toList();
    } else if (generator instanceof SerialGenerator serial) {
      return serial::nextBatch;
    }
    throw new IdSetupException(
        "A ShardingSphere key generator of type IDGEN asks for '%s', but the known ones are %s."
            .formatted(name, named.get().ofType(Object.class).keySet()),
        "Correct its props.name, or add the generator under idgen.generators.");
  }
}
