/** Segments, sequences and serials. Not API. */
@NullMarked
package io.idgen.internal.counter;

import org.jspecify.annotations.NullMarked;
