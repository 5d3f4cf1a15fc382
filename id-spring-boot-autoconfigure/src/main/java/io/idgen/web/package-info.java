/** Serves IDs over HTTP, for programs outside the JVM. */
@NullMarked
package io.idgen.web;

import org.jspecify.annotations.NullMarked;
