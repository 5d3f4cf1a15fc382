/**
 * Fills entities' fields by one rule for every persistence layer. Not for applications: the types
 * are public only so that the integrations can share them.
 */
@NullMarked
package io.idgen.fields;

import org.jspecify.annotations.NullMarked;
