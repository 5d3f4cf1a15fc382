package io.idgen.autoconfigure;

import org.springframework.boot.autoconfigure.AutoConfiguration;

/** Registered, and sets up nothing yet. */
@AutoConfiguration
public final class UuidAutoConfiguration {}
