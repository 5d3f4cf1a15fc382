package io.idgen.fields;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.support.StoreKey;
import io.idgen.uuid.Uuids;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;

/**
 * Decides which generator serves a field. Beans are looked up only when a field needs them, since a
 * generator's store may wait for the tables that the persistence layer creates.
 */
public final class ValueSources {

  private final Map<GeneratedField, ValueSource> sources = new ConcurrentHashMap<>();
  private final BeanFactory beans;

  ValueSources(BeanFactory beans) {
    this.beans = beans;
  }

  /**
   * Returns UUIDs of the version that {@code idgen.uuid.assign-version} names.
   *
   * @throws IdSetupException unless that is 4 or 7
   */
  public static Supplier<UUID> assignedUuids(BeanFactory beans) {
    Uuids uuids = beans.getBean(Uuids.class);
    int version = beans.getBean(IdgenProperties.class).uuid().assignVersion();
    return switch (version) {
      case 4 -> uuids::v4;
      case 7 -> uuids::v7;
      default ->
          throw new IdSetupException(
              "idgen.uuid.assign-version is " + version + ".", "Set it to 4 or 7.");
    };
  }

  /** Not computed inside the map: finding a generator can create beans, which may insert rows. */
  ValueSource of(GeneratedField field) {
    ValueSource source = sources.get(field);
    if (source == null) {
      source = find(field);
      sources.put(field, source);
    }
    return source;
  }

  /** Returns null, too, for a field whose generator has yet to be looked up. */
  @Nullable Object poll(GeneratedField field) {
    ValueSource source = sources.get(field);
    return source == null ? null : source.poll();
  }

  private ValueSource find(GeneratedField field) {
    IdGenerators generators = beans.getBeanProvider(IdGenerators.class).getIfAvailable();
    if (generators == null) {
      throw new IdSetupException(
          field + " asks for a generator, but this context has none.",
          "In a test slice, add @ImportAutoConfiguration({IdgenAutoConfiguration.class,"
              + " UuidAutoConfiguration.class}) and choose the memory stores.");
    }
    Object generator = generators.find(field.generator(), Object.class).orElse(null);
    if (generator instanceof SerialGenerator serial) {
      return ValueSource.ofSerial(serial, field.toString(), field.type());
    }
    boolean defaultUuid =
        field.type() == UUID.class && field.generator().equals(IdGenerators.DEFAULT);
    ValueSource source =
        generator instanceof IdGenerator numbers && !defaultUuid
            ? ValueSource.of(numbers, field.toString(), field.type())
            : ValueSource.ofUuids(uuids(field, generators), field.toString(), field.type());
    if (field.hasKey()) {
      throw new IdSetupException(
          "%s names a key, but '%s' is not a serial.".formatted(field, field.generator()),
          "Remove the key, or name a generator of type serial.");
    }
    return source;
  }

  private Supplier<UUID> uuids(GeneratedField field, IdGenerators generators) {
    return switch (StoreKey.canonical(field.generator())) {
      case IdGenerators.DEFAULT, "uuid" -> assignedUuids(beans);
      case "uuid4" -> beans.getBean(Uuids.class)::v4;
      case "uuid7" -> beans.getBean(Uuids.class)::v7;
      default ->
          throw new IdSetupException(
              "%s asks for the generator '%s', but the known ones are %s, uuid, uuid4 and uuid7."
                  .formatted(field, field.generator(), generators.ofType(Object.class).keySet()),
              "Correct the name, or add it under idgen.generators.");
    };
  }
}
