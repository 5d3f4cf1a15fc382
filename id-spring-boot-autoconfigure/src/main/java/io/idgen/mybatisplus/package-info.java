/** Makes MyBatis-Plus draw its keys from the generators. */
@NullMarked
package io.idgen.mybatisplus;

import org.jspecify.annotations.NullMarked;
