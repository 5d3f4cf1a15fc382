dataSources:
  main:
    dataSourceClassName: com.zaxxer.hikari.HikariDataSource
    jdbcUrl: jdbc:h2:mem:UNIQUE;MODE=MySQL;DATABASE_TO_UPPER=false
    username: sa
    password: ""
rules:
  - !SHARDING
    tables:
      t_order:
        actualDataNodes: main.t_order_${0..1}
        tableStrategy: { standard: { shardingColumn: id, shardingAlgorithmName: parity } }
        keyGenerateStrategy: { column: id, keyGeneratorName: keys }
    shardingAlgorithms:
      parity: { type: INLINE, props: { algorithm-expression: "t_order_${id % 2}" } }
    keyGenerators:
      keys: GENERATOR
