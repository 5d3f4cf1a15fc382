package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdUnavailableException;
import io.idgen.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class BatcherTest {

  @Test
  void errorsInRoundTripsFailTheirOwnCallersAndStrandNoOther() {
    AtomicLong counter = new AtomicLong();
    AtomicInteger trips = new AtomicInteger();
    Batcher batcher =
        new Batcher(
            width -> {
              LockSupport.parkNanos(100_000);
              if (trips.incrementAndGet() % 3 == 0) {
                throw new StackOverflowError();
              }
              return counter.getAndAdd(width);
            });

    List<List<Long>> taken =
        Together.run(
            16,
            thread -> {
              List<Long> numbers = new ArrayList<>();
              while (numbers.size() < 100) {
                try {
                  numbers.add(batcher.take(1));
                } catch (IdUnavailableException e) {
                  assertThat(e).hasCauseInstanceOf(StackOverflowError.class);
                }
              }
              return numbers;
            });

    assertThat(taken.stream().flatMap(List::stream).distinct()).hasSize(1_600);
    assertThat(counter).hasValue(1_600);
  }
}
