/** The settings of counters, and the interfaces of their stores. */
@NullMarked
package io.idgen.counter;

import org.jspecify.annotations.NullMarked;
