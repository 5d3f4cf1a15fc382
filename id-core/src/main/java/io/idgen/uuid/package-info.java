/** UUIDs of versions 4 and 7. */
@NullMarked
package io.idgen.uuid;

import org.jspecify.annotations.NullMarked;
