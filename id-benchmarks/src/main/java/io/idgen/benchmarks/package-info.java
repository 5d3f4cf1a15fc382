/** Runs the benchmarks and writes their results into the docs. */
@NullMarked
package io.idgen.benchmarks;

import org.jspecify.annotations.NullMarked;
