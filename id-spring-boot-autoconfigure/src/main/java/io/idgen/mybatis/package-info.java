/** Fills annotated fields on inserts of MyBatis, and of the libraries built on it. */
@NullMarked
package io.idgen.mybatis;

import org.jspecify.annotations.NullMarked;
