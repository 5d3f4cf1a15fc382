/** Leases and counters on the application's Redis. */
@NullMarked
package io.idgen.store.redis;

import org.jspecify.annotations.NullMarked;
