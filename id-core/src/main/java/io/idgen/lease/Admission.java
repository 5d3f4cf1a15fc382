package io.idgen.lease;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdSetupException;
import io.idgen.support.Failures;
import io.idgen.support.Host;
import java.util.HashMap;
import java.util.Map;

/** A newcomer's wait for its first grant. */
final class Admission {

  private static final long SHORT_PAUSE = MILLISECONDS.toNanos(2);
  private static final long LONG_PAUSE = MILLISECONDS.toNanos(200);

  /** A cold client may need more than one deadline, and a sidecar may need a moment. */
  private static final int MIN_ATTEMPTS = 3;

  private static final long MIN_PATIENCE = SECONDS.toNanos(2);

  /** Longer than any record lives, unless the store's clock was set back. */
  private static final long MAX_WAIT = SECONDS.toNanos(30);

  private final Holder holder;
  private final Host host;
  private final String storeName;
  private final long startNanos;
  private final Map<Integer, SlotRecord> firstSeen = new HashMap<>();
  private int failures;

  Admission(Holder holder, Host host, String storeName) {
    this.holder = holder;
    this.host = host;
    this.storeName = storeName;
    startNanos = host.nanoTime();
  }

  /**
   * Returns once the holder has a grant.
   *
   * @throws IdSetupException if the store is out of reach, or the pool refuses or is full
   */
  void await() {
    while (true) {
      Holder.Outcome outcome;
      try {
        outcome = holder.join();
      } catch (IdSetupException refused) {
        throw refused;
      } catch (RuntimeException e) {
        if (++failures >= MIN_ATTEMPTS && waited() >= MIN_PATIENCE) {
          throw unreachable(e);
        }
        host.park(LONG_PAUSE);
        continue;
      }
      failures = 0;
      if (outcome == Holder.Outcome.HELD) {
        return;
      }
      boolean full = outcome == Holder.Outcome.FULL;
      if (full && (allSeenRenewed() || waited() > MAX_WAIT)) {
        throw holder.neighbours().full();
      }
      if (waited() > MAX_WAIT) {
        throw new IdSetupException(
            storeName + " answers, but granted no tick within 30 s.",
            "Check that its clock was not set back, and that it does not keep losing its data.");
      }
      host.park(full ? LONG_PAUSE : SHORT_PAUSE);
    }
  }

  private long waited() {
    return host.nanoTime() - startNanos;
  }

  /** A record that is not renewed may be a dead holder's, and will run out. */
  private boolean allSeenRenewed() {
    boolean all = true;
    for (Map.Entry<Integer, SlotRecord> entry :
        holder.neighbours().recordsOfOpenSlots().entrySet()) {
      SlotRecord now = entry.getValue();
      SlotRecord first = firstSeen.get(entry.getKey());
      if (first == null || !first.owner().equals(now.owner())) {
        firstSeen.put(entry.getKey(), now);
        all = false;
      } else if (first.until() == now.until()) {
        all = false;
      }
    }
    return all;
  }

  private IdSetupException unreachable(RuntimeException cause) {
    return new IdSetupException(
        "Could not lease a worker ID from %s: %s".formatted(storeName, Failures.describe(cause)),
        "Check that %s is running and that the application's connection settings point at it."
                .formatted(storeName)
            + " In tests, set idgen.lease-store=memory (in YAML, lease-store: memory).",
        cause);
  }
}
