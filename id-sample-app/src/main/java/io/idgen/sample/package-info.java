/** A small application that shows the starter at work. */
@NullMarked
package io.idgen.sample;

import org.jspecify.annotations.NullMarked;
