/** Counters: segments, strict sequences and serial numbers. */
@NullMarked
package io.idgen.counter;

import org.jspecify.annotations.NullMarked;
