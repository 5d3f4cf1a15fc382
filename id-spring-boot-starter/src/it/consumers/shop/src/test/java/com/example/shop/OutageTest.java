package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.example.support.Redis;
import com.example.support.Web;
import io.idgen.snowflake.SnowflakeGenerator;
import org.junit.jupiter.api.Test;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

class OutageTest {

  /** Runs with the readiness group that the operations page recommends. */
  @Test
  void bootsRedisIndicatorGoesDownWhileTheShopStaysReady() {
    try (Redis redis = new Redis();
        ConfigurableApplicationContext shop =
            new SpringApplicationBuilder(ShopApplication.class)
                .properties(redis.properties())
                .properties(
                    "server.port=0",
                    "management.endpoint.health.probes.enabled=true",
                    "management.endpoint.health.group.readiness.include=readinessState,idgen")
                .run()) {
      Web web = new Web(shop.getEnvironment());

      redis.kill();

      Web.Reply health = web.get("/actuator/health");
      assertThat(health.status()).isEqualTo(503);
      assertThat(health.at("$.components.redis.status")).isEqualTo("DOWN");
      assertThat(web.get("/actuator/health/readiness").at("$.components.idgen.status"))
          .isEqualTo("UP");
      assertThat(web.get("/actuator/idgen").at("$.generators.default.storeFailing"))
          .isEqualTo(true);
      assertThat(shop.getBean(CustomerMapper.class).insert(new Customer())).isEqualTo(1);
      assertThat(IdWorker.getId()).isPositive();
      assertThat(shop.getBean(SnowflakeGenerator.class).status().issued()).isEqualTo(2);
      assertThat(web.get("/actuator/prometheus").body())
          .containsPattern("idgen_issued_total.generator=.default.* 2.0")
          .contains(
              "idgen_available{",
              "idgen_reserve{",
              "idgen_store_failures_total{",
              "idgen_store_losses_total{",
              "idgen_lease_renewals_total{",
              "idgen_lease_slots{",
              "idgen_lag_seconds{",
              "idgen_counter_fetches_total{");
    }
  }
}
