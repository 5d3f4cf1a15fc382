package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.support.Web.Reply;
import io.idgen.snowflake.SnowflakeGenerator;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class ActuatorTest extends RunningShop {

  @Autowired SnowflakeGenerator generator;

  @Test
  void healthShowsTheSlots() {
    Reply health = web().get("/actuator/health/idgen");

    assertThat(health.at("$.status")).isEqualTo("UP");
    assertThat(health.at("$.details.default.slots")).isEqualTo(generator.status().lease().slots());
  }

  @Test
  void aMeterCountsTheIds() {
    generator.nextIds(25);

    Reply meter = web().get("/actuator/metrics/idgen.issued?tag=generator:default");

    assertThat(meter.at("$.measurements[0].value")).isEqualTo((double) generator.status().issued());
  }

  @Test
  void theEndpointListsTheHolders() {
    assertThat(web().get("/actuator/idgen").at("$.generators.default.holders[?(@.self)].slot"))
        .isEqualTo(generator.status().lease().slots());
  }

  @Test
  void theEndpointDecodes() {
    assertThat(web().get("/actuator/idgen/1785223470585921538").at("$.time"))
        .isEqualTo("2024-04-30T08:23:37.892Z");
    assertThat(web().get("/actuator/idgen/public/33").at("$.workerId")).isEqualTo(1);
    assertThat(web().get("/actuator/idgen/12x").status()).isEqualTo(400);
    assertThat(web().get("/actuator/idgen/nobody/33").status()).isEqualTo(404);
  }
}
