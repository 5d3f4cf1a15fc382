/** What the stores share. It is not for applications. */
@NullMarked
package io.idgen.store.internal;

import org.jspecify.annotations.NullMarked;
