/** The properties, and the wiring of generators from them. */
@NullMarked
package io.idgen.autoconfigure;

import org.jspecify.annotations.NullMarked;
