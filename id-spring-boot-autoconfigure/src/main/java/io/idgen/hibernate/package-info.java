/** Keys for JPA entities, on Hibernate 6.6 and later. */
@NullMarked
package io.idgen.hibernate;

import org.jspecify.annotations.NullMarked;
