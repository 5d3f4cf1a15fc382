/** Writes the longs that JavaScript would round as strings. */
@NullMarked
package io.idgen.jackson;

import org.jspecify.annotations.NullMarked;
