package io.idgen.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.idgen.sample.Sample.Reply;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SampleIT {

  private static final String USER =
      """
      {"name": "a'); DROP TABLE sample_user; --", "age": 30, "email": "a@example.com"}\
      """;

  private static Sample sample;

  @BeforeAll
  static void start() throws IOException {
    sample = new Sample();
  }

  @AfterAll
  static void stoppingLeavesNoRedisBehind() {
    List<ProcessHandle> children = sample.process.children().toList();
    sample.close();

    assertThat(children).hasSize(1).noneMatch(ProcessHandle::isAlive);
  }

  private static long newUser(Sample instance) {
    return instance.post("/users", USER).json().get("id").asLong();
  }

  private static List<Integer> slotOf(long id) {
    DecodedId decoded = SnowflakeLayout.CLASSIC.decode(id);
    return List.of(decoded.datacenterId(), decoded.workerId());
  }

  @Test
  void printsUsersWithLeasedIds() {
    List<Integer> slot = slotOf(newUser(sample));

    assertThat(sample.output())
        .contains("leased slot " + (slot.get(0) * 32 + slot.get(1)) + " ")
        .containsPattern(
            "Inserted user3 with ID \\d{19} .datacenter %s, worker %s."
                .formatted(slot.get(0), slot.get(1)));
  }

  @Test
  void createsReadsAndListsUsersAndDecodesTheirIds() {
    Reply created = sample.post("/users", USER);
    long id = created.json().get("id").asLong();
    JsonNode decoded = sample.get("/ids/" + id).json();

    assertThat(created.status()).isEqualTo(201);
    assertThat(sample.get("/users/" + id).json()).isEqualTo(created.json());
    assertThat(created.json().get("name").asString()).endsWith("DROP TABLE sample_user; --");
    assertThat(sample.get("/users?size=100").json().get("records")).contains(created.json());
    assertThat(List.of(decoded.get("datacenterId").asInt(), decoded.get("workerId").asInt()))
        .isEqualTo(slotOf(id));
  }

  @Test
  void anOrderHasAShortKeyASerialNumberAndItsUsersIdAsText() {
    JsonNode order = sample.newOrder().json();

    assertThat(order.toString())
        .containsPattern("\"id\":\\d{1,5}[,}]")
        .containsPattern("\"userId\":\"\\d{19}\"");
    assertThat(order.get("orderNo").asString()).matches("main-\\d{14}");
    assertThat(sample.get("/orders/" + order.get("id")).json()).isEqualTo(order);
  }

  @Test
  void eachShopCountsItsOwnOrders() {
    List<String> numbers =
        Stream.of("north", "south", "north")
            .map(shop -> sample.newOrder('"' + shop + '"').json().get("orderNo").asString())
            .toList();

    assertThat(numbers)
        .map(number -> number.replaceFirst("-\\d{8}", " "))
        .containsExactly("north 000001", "south 000001", "north 000002");
    assertThat(sample.newOrder("\"North\"").json().get("detail").asString())
        .startsWith("shop must be 1 to 12");
  }

  @Test
  void servesThePageAndTheIdServiceAndResolvesItsOpaqueIds() {
    long before = Long.parseLong(sample.get("/api/snowflake/get/any").text());
    String opaque = sample.post("/ids/opaque", "").text();

    assertThat(sample.get("/ids/" + opaque).json().get("id").asLong()).isGreaterThan(before);
    assertThat(sample.get("/api/ids/order-no?count=2").json()).hasSize(2);
    assertThat(sample.get("/").text()).contains("Make an ID");
  }

  @Test
  void decodesEachSnowflakeWithItsOwnGeneratorAndDoubtsTheRest() {
    for (String generator : List.of("default", "public")) {
      JsonNode decoded = sample.get("/ids/" + sample.get("/api/ids/" + generator).text()).json();

      assertThat(decoded.get("generator").asString()).isEqualTo(generator);
      assertThat(Instant.parse(decoded.get("time").asString()))
          .isCloseTo(Instant.now(), within(1, ChronoUnit.MINUTES));
      assertThat(decoded.get("doubt").isNull()).isTrue();
    }
    assertThat(sample.get("/ids/Application").json().get("plausible").asBoolean()).isFalse();
    assertThat(sample.get("/ids/international").json().get("doubt").isString()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /users                    | {"name": " ", "age": 1, "email": "a@b.c"}   | 400 | name must not be blank
          /users                    | {"name": "a", "age": -1, "email": "a@b.c"}  | 400 | age must be greater
          /users                    | {"name": "a", "age": 1.5, "email": "a@b.c"} | 400 | age has an unreadable
          /users                    | {"name": "a", "email": "a"}                 | 400 | age must not be null; email
          /users                    | {                                           | 400 | must be a JSON object
          /orders                   | {"userId": "1", "item": "tea"}              | 400 | userId 1 is not
          /orders/0                 |                                             | 404 | No order has the ID 0
          /users/1                  |                                             | 404 | No user has the ID 1
          /users/x                  |                                             | 400 | id
          /users?size=101           |                                             | 400 | size must be less than or equal to 100
          /ids/-1                   |                                             | 400 | is not
          /ids/99999999999999999999 |                                             | 400 | is not
          """)
  void badInputIsNamed(String path, String body, int status, String detail) {
    Reply reply = body == null ? sample.get(path) : sample.post(path, body);

    assertThat(reply.status()).isEqualTo(status);
    assertThat(reply.json().get("detail").asString()).contains(detail);
  }

  /** A server on all addresses would hold its port on the second loopback address too. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void listensOnOneLoopbackAddressOnly() throws IOException {
    InetAddress other = InetAddress.getByAddress(new byte[] {127, 0, 0, 2});
    for (int port : List.of(URI.create(sample.url()).getPort(), sample.redisPort, sample.h2Port)) {
      try (ServerSocket free = new ServerSocket(port, 1, other)) {
        assertThat(free.isBound()).isTrue();
      }
    }
  }

  @Test
  void aSecondInstanceJoinsWithAnotherWorkerIdAndTheSameDatabase() throws IOException {
    long first = newUser(sample);
    try (Sample joined = sample.join()) {
      long second = newUser(joined);

      assertThat(slotOf(second)).isNotEqualTo(slotOf(first));
      assertThat(sample.get("/users/" + second).status()).isEqualTo(200);
      assertThat(joined.process.children()).isEmpty();
      assertThat(joined.get("/pool").json()).hasSize(2);

      List<JsonNode> orders =
          Stream.of(sample, joined, sample, joined).map(at -> at.newOrder().json()).toList();
      assertThat(orders).map(order -> order.get("id").asLong()).doesNotHaveDuplicates();
      assertThat(orders)
          .map(order -> order.get("orderNo").asString())
          .isSorted()
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void neverUsesARedisThatItFindsOnItsPort() throws IOException {
    assertThat(sample.url()).isNotEmpty();
    try (Sample intruder = new Sample(sample.redisPort, Ports.free())) {
      assertThat(intruder.output())
          .contains("Redis did not start on port " + sample.redisPort, "profiles.active=join")
          .doesNotContain("leased slot");
    }
  }
}
