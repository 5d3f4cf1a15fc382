/** The lease protocol. Not API. */
@NullMarked
package io.idgen.internal.lease;

import org.jspecify.annotations.NullMarked;
