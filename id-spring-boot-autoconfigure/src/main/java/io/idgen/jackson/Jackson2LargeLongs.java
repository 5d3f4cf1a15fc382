package io.idgen.jackson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.std.NumberSerializers.LongSerializer;
import com.fasterxml.jackson.databind.ser.std.StdArraySerializers.LongArraySerializer;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import com.fasterxml.jackson.databind.type.ArrayType;
import java.io.IOException;

/** The module for Jackson 2. Reading needs nothing: Jackson takes a string for a long. */
final class Jackson2LargeLongs {

  private Jackson2LargeLongs() {}

  static Module module() {
    return new SimpleModule(JavaScript.MODULE_NAME).setSerializerModifier(new InPlaceOfStock());
  }

  /** Adds the module to a JSON mapper that may have written longs already. */
  static void addTo(ObjectMapper mapper) {
    if (JsonFactory.FORMAT_NAME_JSON.equals(mapper.getFactory().getFormatName())) {
      mapper.registerModule(module()); // Jackson skips a module that it has.
      ((DefaultSerializerProvider) mapper.getSerializerProvider()).flushCachedSerializers();
    }
  }

  /**
   * Replaces only Jackson's own serializers, so that the application's win in any order. A mapper
   * with default typing writes for Java, as in a cache, which would read a string back as a string.
   */
  private static final class InPlaceOfStock extends BeanSerializerModifier {

    private static final long serialVersionUID = 1L;

    @Override
    public JsonSerializer<?> modifySerializer(
        SerializationConfig config, BeanDescription type, JsonSerializer<?> stock) {
      return stock.getClass() == LongSerializer.class && isUntyped(config)
          ? new One(type.getBeanClass())
          : stock;
    }

    @Override
    public JsonSerializer<?> modifyArraySerializer(
        SerializationConfig config, ArrayType type, BeanDescription bean, JsonSerializer<?> stock) {
      return stock.getClass() == LongArraySerializer.class && isUntyped(config)
          ? new Many()
          : stock;
    }

    private static boolean isUntyped(SerializationConfig config) {
      return config.getDefaultTyper(config.constructType(Object.class)) == null;
    }
  }

  private static void write(long value, JsonGenerator json) throws IOException {
    if (JavaScript.mayRound(value)) {
      json.writeString(Long.toString(value));
    } else {
      json.writeNumber(value);
    }
  }

  /** Inherits the handling of {@code @JsonFormat} and of type information. */
  private static final class One extends LongSerializer {

    private static final long serialVersionUID = 1L;

    One(Class<?> type) {
      super(type);
    }

    @Override
    public void serialize(Object value, JsonGenerator json, SerializerProvider provider)
        throws IOException {
      write((Long) value, json);
    }
  }

  private static final class Many extends StdSerializer<long[]> {

    private static final long serialVersionUID = 1L;

    Many() {
      super(long[].class);
    }

    @Override
    public boolean isEmpty(SerializerProvider provider, long[] values) {
      return values.length == 0;
    }

    @Override
    public void serialize(long[] values, JsonGenerator json, SerializerProvider provider)
        throws IOException {
      json.writeStartArray(values, values.length);
      writeElements(values, json);
      json.writeEndArray();
    }

    @Override
    public void serializeWithType(
        long[] values, JsonGenerator json, SerializerProvider provider, TypeSerializer types)
        throws IOException {
      WritableTypeId type =
          types.writeTypePrefix(json, types.typeId(values, JsonToken.START_ARRAY));
      writeElements(values, json);
      types.writeTypeSuffix(json, type);
    }

    private static void writeElements(long[] values, JsonGenerator json) throws IOException {
      for (long value : values) {
        write(value, json);
      }
    }
  }
}
