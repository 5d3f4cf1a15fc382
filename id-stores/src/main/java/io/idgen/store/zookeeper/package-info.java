/** Leases and counters in ZooKeeper, through Curator. */
@NullMarked
package io.idgen.store.zookeeper;

import org.jspecify.annotations.NullMarked;
