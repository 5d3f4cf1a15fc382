/** Makes the stores from the application's clients and the {@code idgen.*} properties. */
@NullMarked
package io.idgen.autoconfigure.store;

import org.jspecify.annotations.NullMarked;
