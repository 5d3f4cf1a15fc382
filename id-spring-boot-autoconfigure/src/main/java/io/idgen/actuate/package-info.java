/** Health, meters and the {@code idgen} endpoint. */
@NullMarked
package io.idgen.actuate;

import org.jspecify.annotations.NullMarked;
