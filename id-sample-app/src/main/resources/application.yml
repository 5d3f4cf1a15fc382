idgen:
  generators:
    public: { type: snowflake, preset: js-safe }
    orders: { type: segment }
    tickets: { type: sequence }
    order-no: { type: serial, prefix: ORD, date-pattern: yyyyMMdd, width: 6, zone: UTC }
    shop-order-no: { type: serial, prefix: "{key}-", date-pattern: yyyyMMdd, width: 6, zone: UTC }
  jdbc.initialize-schema: always
  json.large-longs-as-strings: true
  service.enabled: true

sample:
  redis-port: 16379
  h2-port: 19092
  h2-url: jdbc:h2:tcp://127.0.0.1:${sample.h2-port}/mem:sample

server:
  address: 127.0.0.1

spring:
  application.name: id-sample-app
  main.banner-mode: "off"
  datasource.username: sample
  sql.init.mode: always
  mvc.problemdetails.enabled: true
  jackson.deserialization.accept-float-as-int: false
  data.redis.repositories.enabled: false

management.endpoints.web.exposure.include: health,idgen

mybatis-plus.global-config.banner: false

logging.level:
  root: warn
  io.idgen: info

---
# A further instance, on the first one's Redis and database.
spring:
  config.activate.on-profile: join
  data.redis:
    host: 127.0.0.1
    port: ${sample.redis-port}
  datasource.url: ${sample.h2-url}

server.port: 0
