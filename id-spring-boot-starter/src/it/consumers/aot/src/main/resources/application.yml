server:
  address: 127.0.0.1
  port: 0
management.endpoints.web.exposure.include: idgen
idgen:
  service.enabled: true
  json.large-longs-as-strings: true
  # Unset while the application is built.
  opaque.keys: ${ID_KEYS}
  generators:
    public-ids: { type: snowflake }
    orders: { type: segment }
    tickets: { type: sequence }
    order-no: { type: serial, prefix: ORD }
