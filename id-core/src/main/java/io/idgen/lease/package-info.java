/** The interface of a lease store, and its values. */
@NullMarked
package io.idgen.lease;

import org.jspecify.annotations.NullMarked;
