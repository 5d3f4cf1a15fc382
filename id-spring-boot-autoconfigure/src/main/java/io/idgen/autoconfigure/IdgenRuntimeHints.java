package io.idgen.autoconfigure;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.aot.hint.RuntimeHints;
import org.springframework.aot.hint.RuntimeHintsRegistrar;
import org.springframework.boot.context.properties.bind.BindableRuntimeHintsRegistrar;

/** Tells a native image what the starter reads or reflects on where Spring cannot see it. */
final class IdgenRuntimeHints implements RuntimeHintsRegistrar {

  @Override
  public void registerHints(RuntimeHints hints, @Nullable ClassLoader classLoader) {
    for (String store : List.of("redis/*.lua", "jdbc/*.sql")) {
      hints.resources().registerPattern("io/idgen/store/" + store);
    }
    BindableRuntimeHintsRegistrar.forTypes(
            Arrays.stream(GeneratorType.values())
                .map(GeneratorType::settings)
                .toArray(Class<?>[]::new))
        .registerHints(hints);
  }
}
