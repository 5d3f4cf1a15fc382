package io.idgen.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.idgen.testing.Apps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** What both Jacksons do with the module. */
abstract class LargeLongsContract {

  static final long ID = 1785223470585921538L;
  static final ApplicationContextRunner ON =
      Apps.inMemory().withPropertyValues("idgen.json.large-longs-as-strings=yes");

  record Order(Long id, long userId, List<Long> items, Map<Long, Long> byId, Object any) {}

  @JsonPropertyOrder({"small", "absent"})
  static class Annotated {
    @JsonFormat(shape = JsonFormat.Shape.STRING)
    public Long small = 1L;

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public long[] none = {};

    public Long absent;
  }

  record Typed(@JsonTypeInfo(use = JsonTypeInfo.Id.NAME) Object value) {}

  abstract String write(Object value) throws Exception;

  abstract <T> T read(String json, Class<T> type) throws Exception;

  /** Writes and reads as a cache does: on a copy of the mapper with default typing. */
  abstract Object throughTypedCopy(Object value) throws Exception;

  /** Writes with a serializer of the application's for {@code Long}, added before the module. */
  abstract String writeWithOwnSerializer(Object value) throws Exception;

  @Test
  void aCacheGivesBackTheLong() throws Exception {
    assertThat(write(ID)).startsWith("\"");

    assertThat(throughTypedCopy(ID)).isEqualTo(ID);
    assertThat(throughTypedCopy(new ArrayList<>(List.of(ID)))).isEqualTo(List.of(ID));
  }

  @Test
  void theApplicationsOwnSerializerWins() throws Exception {
    assertThat(writeWithOwnSerializer(1L)).isEqualTo("\"1\"");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 42, 9007199254740991L, -9007199254740991L})
  void whatJavaScriptHoldsStaysANumber(long value) throws Exception {
    assertThat(write(value)).isEqualTo("" + value);
  }

  @ParameterizedTest
  @ValueSource(longs = {9007199254740992L, -9007199254740992L, Long.MAX_VALUE, Long.MIN_VALUE})
  void theRestBecomesAString(long value) throws Exception {
    assertThat(write(value)).isEqualTo("\"" + value + "\"");
    assertThat(read(write(value), Long.class)).isEqualTo(value);
  }

  @Test
  void fieldsListsAndMapsAreCoveredAndBindBack() throws Exception {
    Order order = new Order(ID, ID, List.of(ID, 1L), Map.of(ID, ID), "" + ID);
    String json =
        "{'id':'#','userId':'#','items':['#',1],'byId':{'#':'#'},'any':'#'}"
            .replace('\'', '"')
            .replace("#", "" + ID);

    assertThat(write(new Order(ID, ID, order.items(), order.byId(), ID))).isEqualTo(json);
    assertThat(read(json, Order.class)).isEqualTo(order);
  }

  @Test
  void arraysAreCoveredAndBindBack() throws Exception {
    String json = "[\"" + ID + "\",1]";

    assertThat(write(new long[] {ID, 1})).isEqualTo(json);
    assertThat(write(new Long[] {ID, 1L})).isEqualTo(json);
    assertThat(read(json, long[].class)).containsExactly(ID, 1);
  }

  @Test
  void annotationsKeepTheirEffect() throws Exception {
    assertThat(write(new Annotated())).isEqualTo("{\"small\":\"1\",\"absent\":null}");
    assertThat(write(new Typed(ID))).isEqualTo("{\"value\":[\"Long\",\"" + ID + "\"]}");
    assertThat(write(new Typed(new long[] {ID}))).endsWith("\",[\"" + ID + "\"]]}");
  }
}
