server.address: 127.0.0.1
management:
  endpoint.health.show-details: always
  endpoints.web.exposure.include: "*"
idgen:
  jdbc.initialize-schema: never
  generators:
    public: { type: snowflake, preset: js-safe }
    orders: { type: segment, start: 5000 }
    tickets: { type: sequence }
    order-no: { type: serial, prefix: ORD, date-pattern: yyyyMMdd, width: 6, zone: UTC }
