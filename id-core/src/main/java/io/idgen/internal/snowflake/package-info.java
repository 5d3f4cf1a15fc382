/** The Snowflake generator. Not API. */
@NullMarked
package io.idgen.internal.snowflake;

import org.jspecify.annotations.NullMarked;
