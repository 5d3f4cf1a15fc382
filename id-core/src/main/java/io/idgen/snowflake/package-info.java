/** Snowflake IDs: their layout, their decoding and their generator. */
@NullMarked
package io.idgen.snowflake;

import org.jspecify.annotations.NullMarked;
