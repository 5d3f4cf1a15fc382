/** Leases of a slot for a range of ticks: the store interface, the rules and the renewer. */
@NullMarked
package io.idgen.lease;

import org.jspecify.annotations.NullMarked;
