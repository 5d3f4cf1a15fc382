package io.idgen.store.jdbc;

import org.springframework.boot.autoconfigure.AutoConfiguration;

/** Registered, and sets up nothing yet. */
@AutoConfiguration
public final class JdbcStoreAutoConfiguration {}
