package com.example.shop;

import com.example.support.Redis;
import com.example.support.Web;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.SpringBootTest.WebEnvironment;
import org.springframework.core.env.Environment;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** One shop on one real Redis, for the tests that break neither. */
@SpringBootTest(webEnvironment = WebEnvironment.RANDOM_PORT)
abstract class RunningShop {

  static final Redis REDIS = new Redis();

  @Autowired private Environment environment;

  @DynamicPropertySource
  static void pointAtRedis(DynamicPropertyRegistry properties) {
    REDIS.properties().forEach((name, value) -> properties.add(name, () -> value));
  }

  Web web() {
    return new Web(environment);
  }
}
