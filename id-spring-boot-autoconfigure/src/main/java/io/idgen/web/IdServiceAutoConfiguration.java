package io.idgen.web;

import org.springframework.boot.autoconfigure.AutoConfiguration;

/** Registered, and sets up nothing yet. */
@AutoConfiguration
public final class IdServiceAutoConfiguration {}
