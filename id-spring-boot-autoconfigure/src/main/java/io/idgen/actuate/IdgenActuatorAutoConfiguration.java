package io.idgen.actuate;

import org.springframework.boot.autoconfigure.AutoConfiguration;

/** Registered, and sets up nothing yet. */
@AutoConfiguration
public final class IdgenActuatorAutoConfiguration {}
