server.address: 127.0.0.1
management:
  endpoint.health.show-details: always
  endpoint.env.show-values: always
  endpoint.configprops.show-values: always
  endpoints.web.exposure.include: "*"
idgen:
  jdbc.initialize-schema: never
  json.large-longs-as-strings: true
  service.enabled: true
  uuid.assign-version: 7
  opaque.keys: [ only-for-this-test-0123456789-abcdefghij ]
  generators:
    coupons: { type: snowflake, format: base32, prefix: cpn_ }
    public: { type: snowflake, preset: js-safe }
    orders: { type: segment, start: 5000 }
    tickets: { type: sequence }
    order-no: { type: serial, prefix: ORD, date-pattern: yyyyMMdd, width: 6, zone: UTC }
