package com.example.reactive;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.support.Web;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.SpringBootTest.WebEnvironment;
import org.springframework.core.env.Environment;

@SpringBootTest(
    webEnvironment = WebEnvironment.RANDOM_PORT,
    properties = {
      "server.address=127.0.0.1",
      "management.endpoint.health.show-components=always",
      "management.endpoints.web.exposure.include=health,idgen",
      "idgen.lease-store=memory",
      "idgen.service.enabled=true"
    })
class ReactiveApplicationTest {

  @SpringBootApplication
  static class ReactiveApplication {}

  private final Web web;

  ReactiveApplicationTest(@Autowired Environment environment) {
    web = new Web(environment);
  }

  @Test
  void theEndpointDecodesWhatTheServiceGives() {
    String id = web.get("/api/ids/default").body();

    assertThat(web.get("/actuator/idgen/" + id).at("$.slot"))
        .isEqualTo(web.get("/actuator/idgen").at("$.generators.default.holders[0].slot"));
    assertThat(web.get("/actuator/idgen/" + id + "x").status()).isEqualTo(400);
  }

  @Test
  void healthIsUp() {
    assertThat(web.get("/actuator/health").at("$.components.idgen.status")).isEqualTo("UP");
  }
}
