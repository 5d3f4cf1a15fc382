spring:
  data.mongodb.uuid-representation: standard
  mongodb.representation.uuid: standard
idgen:
  lease-store: memory
  counter-store: memory
  generators:
    sale-no: { type: serial, prefix: S }
