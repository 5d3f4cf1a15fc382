package io.idgen.internal.counter;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdUnavailableException;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Wait;
import io.idgen.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatcherTest {

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void errorsInRoundTripsFailTheirOwnCallersAndStrandNoOther(boolean overlap) {
    AtomicLong counter = new AtomicLong();
    AtomicInteger trips = new AtomicInteger();
    Batcher batcher =
        new Batcher((width, wait) -> {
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
                  numbers.add(
                      batcher
                          .take(
                              1,
                              overlap ? Long.MAX_VALUE : 0,
                              new Wait(Clock.SYSTEM, SECONDS.toNanos(60)))
                          .orElseThrow());
                } catch (IdUnavailableException e) {
                  assertThat(e).hasCauseInstanceOf(StackOverflowError.class);
                }
              }
              return numbers;
            });

    assertThat(taken.stream().flatMap(List::stream).distinct()).hasSize(1_600);
    assertThat(counter).hasValue(1_600);
  }

  @Test
  void wideBatchesAreSentOneAtATime() {
    AtomicInteger underWay = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    Batcher batcher =
        new Batcher((width, wait) -> {
          most.accumulateAndGet(underWay.incrementAndGet(), Math::max);
          LockSupport.parkNanos(1_000_000);
          return underWay.decrementAndGet();
        });

    Together.run(
        32, thread -> batcher.take(1_000, 250, new Wait(Clock.SYSTEM, SECONDS.toNanos(60))));

    assertThat(most).hasValue(1);
  }

  @Test
  void aNarrowBatchDoesNotOvertakeAWideOne() {
    CompletableFuture<Boolean> wideIsUnderWay = new CompletableFuture<>();
    CompletableFuture<Long> wideReply = new CompletableFuture<>();
    Batcher batcher =
        new Batcher((width, wait) -> wideIsUnderWay.complete(true) ? wideReply.join() : 1_000);
    Wait patient = new Wait(Clock.SYSTEM, SECONDS.toNanos(60));
    CompletableFuture<OptionalLong> wide =
        CompletableFuture.supplyAsync(() -> batcher.take(1_000, 250, patient));
    wideIsUnderWay.join();

    OptionalLong narrow = batcher.take(1, 250, new Wait(Clock.SYSTEM, 0));
    wideReply.complete(0L);

    assertThat(narrow).as("its time was up before it could be sent").isEmpty();
    assertThat(wide.join()).hasValue(0);
  }

  @Test
  void aCallerDoesNotWaitForTheTripBeforeItsOwn() {
    AtomicLong counter = new AtomicLong();
    CompletableFuture<Boolean> firstIsUnderWay = new CompletableFuture<>();
    CompletableFuture<Boolean> secondIsBack = new CompletableFuture<>();
    Batcher batcher =
        new Batcher((width, wait) -> {
          long after = counter.getAndAdd(width);
          if (firstIsUnderWay.complete(true)) {
            secondIsBack.join();
          }
          return after;
        });
    Supplier<OptionalLong> take =
        () -> batcher.take(1, 1, new Wait(Clock.SYSTEM, SECONDS.toNanos(10)));
    CompletableFuture<OptionalLong> first = CompletableFuture.supplyAsync(take);
    firstIsUnderWay.join();

    OptionalLong second = take.get();
    secondIsBack.complete(true);

    assertThat(second).hasValue(1);
    assertThat(first.join()).hasValue(0);
  }
}
