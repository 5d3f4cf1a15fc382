package io.idgen.jackson;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonToken;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.ser.jdk.JDKArraySerializers.LongArraySerializer;
import tools.jackson.databind.ser.jdk.NumberSerializers.LongSerializer;
import tools.jackson.databind.ser.std.StdSerializer;
import tools.jackson.databind.type.ArrayType;

/** The module for Jackson 3. Reading needs nothing: Jackson takes a string for a long. */
final class Jackson3LargeLongs {

  private Jackson3LargeLongs() {}

  static JacksonModule module() {
    return new SimpleModule(JavaScript.MODULE_NAME).setSerializerModifier(new InPlaceOfStock());
  }

  /** Returns a copy with the module, or null if the mapper has it or does not write JSON. */
  static @Nullable Object copyWithModule(@Nullable Object mapper) {
    return mapper instanceof JsonMapper json
            && json.registeredModules().stream()
                .noneMatch(module -> JavaScript.MODULE_NAME.equals(module.getModuleName()))
        ? json.rebuild().addModule(module()).build()
        : null;
  }

  /** Follows the rule of the module for Jackson 2. */
  private static final class InPlaceOfStock extends ValueSerializerModifier {

    private static final long serialVersionUID = 1L;

    @Override
    public ValueSerializer<?> modifySerializer(
        SerializationConfig config, BeanDescription.Supplier type, ValueSerializer<?> stock) {
      return stock.getClass() == LongSerializer.class && isUntyped(config)
          ? new One(type.getBeanClass())
          : stock;
    }

    @Override
    public ValueSerializer<?> modifyArraySerializer(
        SerializationConfig config,
        ArrayType type,
        BeanDescription.Supplier bean,
        ValueSerializer<?> stock) {
      return stock.getClass() == LongArraySerializer.class && isUntyped(config)
          ? new Many()
          : stock;
    }

    private static boolean isUntyped(SerializationConfig config) {
      return config.getDefaultTyper(config.constructType(Object.class)) == null;
    }
  }

  private static void write(long value, JsonGenerator json) {
    if (JavaScript.mayRound(value)) {
      json.writeString(Long.toString(value));
    } else {
      json.writeNumber(value);
    }
  }

  /** Inherits the handling of {@code @JsonFormat} and of type information. */
  private static final class One extends LongSerializer {

    One(Class<?> type) {
      super(type);
    }

    @Override
    public void serialize(Object value, JsonGenerator json, SerializationContext context) {
      write((Long) value, json);
    }
  }

  private static final class Many extends StdSerializer<long[]> {

    Many() {
      super(long[].class);
    }

    @Override
    public boolean isEmpty(SerializationContext context, long[] values) {
      return values.length == 0;
    }

    @Override
    public void serialize(long[] values, JsonGenerator json, SerializationContext context) {
      json.writeStartArray(values, values.length);
      writeElements(values, json);
      json.writeEndArray();
    }

    @Override
    public void serializeWithType(
        long[] values, JsonGenerator json, SerializationContext context, TypeSerializer types) {
      WritableTypeId type =
          types.writeTypePrefix(json, context, types.typeId(values, JsonToken.START_ARRAY));
      writeElements(values, json);
      types.writeTypeSuffix(json, context, type);
    }

    private static void writeElements(long[] values, JsonGenerator json) {
      for (long value : values) {
        write(value, json);
      }
    }
  }
}
