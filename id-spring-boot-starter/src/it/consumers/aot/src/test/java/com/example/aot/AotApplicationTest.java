package com.example.aot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cn.hutool.core.util.IdUtil;
import com.example.support.Redis;
import com.example.support.Web;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.opaque.OpaqueIds;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.SpringBootVersion;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigUtils;

class AotApplicationTest {

  private static final Redis redis = new Redis();

  private static ConfigurableApplicationContext start(String... arguments) {
    return new SpringApplicationBuilder(AotApplication.class)
        .main(AotApplication.class)
        .properties(redis.properties())
        .properties(Map.of("ID_KEYS", "a-key-that-only-this-test-ever-uses"))
        .run(arguments);
  }

  @AfterAll
  static void stopRedis() {
    redis.close();
  }

  @Test
  void everyGeneratorRunsWithTheValuesOfRunTime() {
    try (ConfigurableApplicationContext app =
        start("--idgen.snowflake.datacenter-id=9", "--idgen.generators.orders.start=500")) {
      assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("expected.boot"));
      assertThat(
              app.containsBean(AnnotationConfigUtils.CONFIGURATION_ANNOTATION_PROCESSOR_BEAN_NAME))
          .as("configuration classes are parsed, so this is no AOT run")
          .isFalse();
      Web web = new Web(app.getEnvironment());
      IdGenerators generators = app.getBean(IdGenerators.class);
      OpaqueIds opaque = app.getBean(OpaqueIds.class);

      Web.Reply order = web.get("/order");

      assertThat(order.at("$.number")).isEqualTo(500);
      assertThat(order.at("$.id")).isInstanceOf(String.class);
      assertThat(web.get("/actuator/idgen/" + order.at("$.id")).at("$.datacenterId")).isEqualTo(9);
      assertThat(generators.get("public-ids").nextId() >> 17 & 31).isEqualTo(9);
      assertThat(IdUtil.getSnowflakeNextId() >> 17 & 31).isEqualTo(9);
      assertThat(web.get("/api/segment/get/tickets").body()).isEqualTo("1");
      assertThat(generators.serial("order-no").next()).matches("ORD\\d{8}000001");
      assertThat(opaque.decode(opaque.encode(7))).hasValue(7);
      assertThat(app.getBean(Rows.class).insertWithJpa() >> 17 & 31).isEqualTo(9);
      assertThat(app.getBean(Rows.class).insertWithMybatisPlus() >> 17 & 31).isEqualTo(9);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "idgen.enabled=false, idgen.enabled was true and is now false",
    "idgen.generators.orders.type=sequence, orders.type was segment and is now sequence",
    "idgen.generators.extra.type=serial, extra.type was unset and is now serial",
    "idgen.service.enabled=false, idgen.service.enabled was on and is now off"
  })
  void aSettingThatChoseBeansAtBuildTimeCannotDiffer(String setting, String message) {
    assertThatThrownBy(() -> start("--" + setting).close())
        .hasRootCauseInstanceOf(IdSetupException.class)
        .hasStackTraceContaining("when the application was built")
        .hasStackTraceContaining(message);
  }
}
