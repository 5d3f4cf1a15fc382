spring:
  # Only MybatisFillBenchmark wants it. The others measure an application without MyBatis-Flex.
  autoconfigure.exclude: io.idgen.mybatisflex.MybatisFlexIdAutoConfiguration
  main:
    banner-mode: off
    web-application-type: none
  data.redis:
    host: 127.0.0.1
    port: ${bench.redis-port}
mybatis-plus.global-config.banner: false
---
spring:
  config.activate.on-profile: counters
  datasource.url: ${bench.database-url}
idgen:
  jdbc.initialize-schema: always
  generators:
    base32: { type: snowflake, format: base32 }
    base62: { type: snowflake, format: base62 }
    leading: { type: snowflake }
    lagging: { type: snowflake }
    sharded: { type: snowflake, shard-bits: 4 }
    segment: { type: segment, step: 1000 }
    sequence: { type: sequence }
    serial: { type: serial, prefix: ORD }
---
spring:
  config.activate.on-profile: distant
  data.redis.port: ${bench.distant-redis-port}
---
spring:
  config.activate.on-profile: http
  main.web-application-type: servlet
server:
  address: 127.0.0.1
  port: 0
  tomcat.max-keep-alive-requests: -1
idgen.service.enabled: true
