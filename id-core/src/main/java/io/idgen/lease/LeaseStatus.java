package io.idgen.lease;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a lease is doing.
 *
 * @param slots the slots that were held when the store last answered
 * @param lastRenewal when a renewal last succeeded, on the store's clock
 * @param renewals how many renewals succeeded
 * @param failures how many renewals failed
 * @param dataLosses how often the store was found to have lost data, restarted or failed over
 * @param problem why the last renewal failed, or null if it succeeded
 * @param stalled whether no renewal has either succeeded or failed for 15 s
 */
public record LeaseStatus(
    List<Integer> slots,
    @Nullable Instant lastRenewal,
    long renewals,
    long failures,
    long dataLosses,
    @Nullable String problem,
    boolean stalled) {}
