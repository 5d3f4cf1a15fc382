/** The interfaces that applications call, and the failures they can meet. */
@NullMarked
package io.idgen;

import org.jspecify.annotations.NullMarked;
