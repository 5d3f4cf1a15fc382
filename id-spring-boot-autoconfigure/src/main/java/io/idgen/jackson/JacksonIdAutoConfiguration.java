package io.idgen.jackson;

import org.springframework.boot.autoconfigure.AutoConfiguration;

/** Registered, and sets up nothing yet. */
@AutoConfiguration
public final class JacksonIdAutoConfiguration {}
