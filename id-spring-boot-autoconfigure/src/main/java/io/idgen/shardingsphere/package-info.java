/** The key generator {@code IDGEN} for ShardingSphere. */
@NullMarked
package io.idgen.shardingsphere;

import org.jspecify.annotations.NullMarked;
