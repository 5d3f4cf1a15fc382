/** Public IDs that show nothing of the ID behind them. */
@NullMarked
package io.idgen.opaque;

import org.jspecify.annotations.NullMarked;
