/** Makes MyBatis-Flex draw its keys from the default generator. */
@NullMarked
package io.idgen.mybatisflex;

import org.jspecify.annotations.NullMarked;
