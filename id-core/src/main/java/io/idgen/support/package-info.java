/** Parts that the generators share. Not for applications: they change without notice. */
@NullMarked
package io.idgen.support;

import org.jspecify.annotations.NullMarked;
