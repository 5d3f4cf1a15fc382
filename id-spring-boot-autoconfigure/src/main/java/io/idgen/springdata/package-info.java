/** Generated fields for Spring Data JDBC, R2DBC and MongoDB. */
@NullMarked
package io.idgen.springdata;

import org.jspecify.annotations.NullMarked;
