idgen:
  lease-store: jdbc
  generators:
    invoices: { type: segment, start: 5000 }
    tickets: { type: sequence }
    sale-no: { type: serial, prefix: S }
