/** Keys and other generated fields for JPA entities, on Hibernate 6.2 and later. */
@NullMarked
package io.idgen.hibernate;

import org.jspecify.annotations.NullMarked;
