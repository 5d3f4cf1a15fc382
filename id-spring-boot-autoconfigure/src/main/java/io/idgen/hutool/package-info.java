/** Makes Hutool's shared Snowflake draw from the default generator. */
@NullMarked
package io.idgen.hutool;

import org.jspecify.annotations.NullMarked;
