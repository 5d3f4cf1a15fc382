/** The key under which a store keeps a pool or a counter. */
@NullMarked
package io.idgen.support;

import org.jspecify.annotations.NullMarked;
