package io.idgen.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.idgen.IdFormat;
import io.idgen.IdGenerators;
import io.idgen.internal.counter.Counter;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.testing.Apps;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.annotation.Configurations;
import org.springframework.context.ConfigurableApplicationContext;

/** What the service does on either web stack, asked over real HTTP. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class IdServiceContract {

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  ConfigurableApplicationContext context;

  abstract WebApplicationType type();

  abstract AutoConfigurations stack();

  @BeforeAll
  void start() {
    context =
        new SpringApplicationBuilder(Configurations.getClasses(Apps.starter(), stack()))
            .web(type())
            .properties(
                "server.address=127.0.0.1",
                "server.port=0",
                "server.shutdown=immediate",
                "spring.main.banner-mode=off",
                "idgen.lease-store=memory",
                "idgen.counter-store=memory",
                "idgen.service.enabled=true",
                "idgen.generators.public.type=snowflake",
                "idgen.generators.public.preset=js-safe",
                "idgen.generators.public.format=base32",
                "idgen.generators.public.prefix=usr_",
                "idgen.generators.orders.type=segment",
                "idgen.generators.tickets.type=sequence",
                "idgen.generators.last.type=sequence",
                "idgen.generators.last.start=" + Long.MAX_VALUE,
                "idgen.service.allow-keys=shopNo",
                "idgen.generators.shop-no.type=serial",
                "idgen.generators.shop-no.prefix={key}-",
                "idgen.generators.shop-no.date-pattern=none",
                "idgen.generators.order-no.type=serial",
                "idgen.generators.order-no.prefix=<b>")
            .run();
  }

  @AfterAll
  void stop() {
    context.close();
  }

  /** Asks as a browser would, and checks what every reply must have. */
  HttpResponse<String> get(String path) {
    String port = context.getEnvironment().getProperty("local.server.port");
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/" + path))
            .header("Accept", "text/html")
            .build();
    HttpResponse<String> reply =
        client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    assertThat(reply.headers().allValues("Cache-Control")).containsExactly("no-store");
    assertThat(reply.headers().allValues("X-Content-Type-Options")).containsExactly("nosniff");
    assertThat(reply.headers().firstValue("Content-Type").orElseThrow())
        .startsWith(reply.body().startsWith("[") ? "application/json" : "text/plain");
    return reply;
  }

  private List<String> batch(String path) throws IOException {
    String json = get(path).body();
    assertThat(json).startsWith("[\"");
    return List.of(new ObjectMapper().readValue(json, String[].class));
  }

  @Test
  void leafsSnowflakePathTakesAnyKey() {
    for (String key : List.of("anything", "orders", "order-no", "a.b")) {
      long before = context.getBean(SnowflakeGenerator.class).nextId();

      assertThat(Long.parseLong(get("snowflake/get/" + key).body()))
          .isStrictlyBetween(before, context.getBean(SnowflakeGenerator.class).nextId());
    }
  }

  @Test
  void leafsPathsAnswerBareDecimalsWhateverTheFormat() {
    assertThat(Long.parseLong(get("snowflake/get/public").body())).isBetween(1L << 40, 1L << 53);
    assertThat(get("segment/get/orders").body()).isEqualTo("1");
    assertThat(get("segment/get/orders").body()).isEqualTo("2");
  }

  @Test
  void theGeneralPathServesEveryKindAndForm() throws IOException {
    assertThat(get("ids/public").body()).matches("usr_\\w{13}");
    assertThat(get("ids/public?format=decimal").body()).containsOnlyDigits();
    assertThat(IdFormat.BASE62.parse(get("ids/tickets?format=BASE62").body())).isEqualTo(1);
    assertThat(batch("ids/tickets?count=1")).containsExactly("2");
    assertThat(get("ids/order-no").body()).matches("<b>\\d+01");
    assertThat(batch("ids/order-no?count=3")).hasSize(3).isSorted().doesNotHaveDuplicates();
    assertThat(batch("ids/default?count=1000")).hasSize(1000).isSorted().doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          segment/get/nobody            | 404 | No segment is named 'nobody'
          segment/get/default           | 404 | No segment
          segment/get/order-no          | 404 | No segment
          ids/%3Cscript%3E.html         | 404 | No generator is named '<script>.html'
          ids/orders?count=0            | 400 | count is '0', but must be from 1 to 1000
          ids/orders?count=1001         | 400 | idgen.service.max-count
          ids/orders?count=-1           | 400 | count is '-1'
          ids/orders?count=             | 400 | count is ''
          ids/orders?count              | 400 | count is ''
          ids/orders?count=99999999999  | 400 | count is
          snowflake/get/x?count=1.5     | 400 | count is '1.5'
          ids/orders?format=hex         | 400 | decimal, base32 or base62
          ids/order-no?format=base32    | 400 | takes no format
          ids/order-no?key=a            | 400 | idgen.service.allow-keys
          ids/orders?key=a              | 400 | Only a serial
          ids/shop-no                   | 400 | needs a key
          ids/shop-no?key=              | 400 | this one is empty
          ids/shop-no?key=a%0Ab         | 400 | not printable
          """)
  void aBadRequestIsRefusedAndDrawsNothing(String path, int status, String message) {
    List<Long> before = issued();
    HttpResponse<String> reply = get(path);

    assertThat(reply.statusCode()).isEqualTo(status);
    assertThat(reply.body()).contains(message);
    assertThat(issued()).isEqualTo(before);
  }

  @Test
  void aSerialThatAllowsItCountsByKey() throws IOException {
    assertThat(get("ids/shop-no?key=%E5%BA%97+1").body()).isEqualTo("店 1-000001");
    assertThat(batch("ids/shop-no?key=%22&count=2")).containsExactly("\"-000001", "\"-000002");
  }

  @Test
  void aGeneratorWithoutIdsIsA503() {
    assertThat(get("ids/last").body()).isEqualTo("" + Long.MAX_VALUE);
    assertThat(get("ids/last").statusCode()).isEqualTo(503);
  }

  private List<Long> issued() {
    return context.getBean(IdGenerators.class).ofType(Counter.class).values().stream()
        .map(counter -> counter.status().issued())
        .toList();
  }
}
