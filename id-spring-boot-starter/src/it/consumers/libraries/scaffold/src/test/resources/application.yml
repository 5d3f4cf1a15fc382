spring:
  datasource.dynamic:
    strict: true
    datasource.master: { url: "jdbc:h2:mem:scaffold", username: sa }
  redis.database: 1
  data.redis.database: 1
mybatis-plus.global-config: { enable-sql-runner: true, db-config.id-type: ASSIGN_ID }
idgen:
  counter-store: memory
  snowflake: { datacenter-id: 9, worker-id: 21 }
  generators.codes: { type: serial, prefix: AC }
