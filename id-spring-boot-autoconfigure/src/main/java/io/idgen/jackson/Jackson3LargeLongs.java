package io.idgen.jackson;

import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonToken;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.jdk.NumberSerializers.LongSerializer;
import tools.jackson.databind.ser.std.StdSerializer;

/** The module for Jackson 3. Reading needs nothing: Jackson takes a string for a long. */
final class Jackson3LargeLongs {

  private Jackson3LargeLongs() {}

  static JacksonModule module() {
    return new SimpleModule("idgen-large-longs")
        .addSerializer(Long.class, new One(Long.class))
        .addSerializer(long.class, new One(long.class))
        .addSerializer(long[].class, new Many());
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
