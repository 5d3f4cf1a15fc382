package io.idgen.internal.counter;

import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Throttle;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Counts and logs the losses that one generator finds in one store. Each of a serial's keys can
 * find the same loss, even hours later, so a finding counts only if no loss has been counted since
 * its counter last saw the store in order.
 */
final class Losses {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  private final StoreKey name;
  private final Throttle logging;
  private final AtomicLong count = new AtomicLong();

  Losses(StoreKey name, Clock clock) {
    this.name = name;
    logging = new Throttle(clock, Duration.ofSeconds(10));
  }

  long count() {
    return count.get();
  }

  /** Takes the {@link #count} from when the counter last saw the store in order. */
  void found(long countThen, String description) {
    if (count.compareAndSet(countThen, countThen + 1) && logging.tryAcquire()) {
      log.warn("Counter '{}': {}", name, description);
    }
  }
}
