/** What all generators share: runs, background jobs, waiting and failure tracking. Not API. */
@NullMarked
package io.idgen.internal.support;

import org.jspecify.annotations.NullMarked;
