/**
 * One class per comparison. Methods named {@code idgen...} are ours, those named {@code limit...}
 * show what the machine allows, and the rest are peers.
 */
@NullMarked
package io.idgen.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
