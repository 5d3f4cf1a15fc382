package io.idgen.lease;

import java.time.Instant;

/**
 * A live holder of a slot.
 *
 * @param host where it runs, by its own account
 * @param until when the slot comes free unless it is renewed
 * @param self whether it is the generator that was asked
 */
public record PoolMember(int slot, String host, Instant until, boolean self) {}
