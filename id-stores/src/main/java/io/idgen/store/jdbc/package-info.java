/** Leases and counters in MySQL, MariaDB, PostgreSQL or H2. */
@NullMarked
package io.idgen.store.jdbc;

import org.jspecify.annotations.NullMarked;
