/** Says at start which libraries draw leased IDs. Not for applications. */
@NullMarked
package io.idgen.report;

import org.jspecify.annotations.NullMarked;
