package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.counter.CounterRange;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import io.idgen.testing.FakeDatabase;
import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A failover makes the database hang just before it comes back without its last commits. */
class HangingDatabaseTest {

  private static final StoreKey COUNTER = new StoreKey("t", "n");

  @Test
  @Timeout(60)
  void callsThatHangLeaveTheSecondRecordInForceAndFurtherCallsWaitTheirTurn() throws Exception {
    FakeSequenceServer redis = new FakeSequenceServer("r", () -> 0, Sabotage.NONE);
    redis.claim(COUNTER, new CounterRange(0, 10));
    CountDownLatch allThreadsHeld = new CountDownLatch(64);
    CompletableFuture<Boolean> back = new CompletableFuture<>();
    try (SystemPlatform platform = new SystemPlatform("test")) {
      CounterClient client =
          new CounterClient(COUNTER, new CounterStores(new FakeDatabase(), redis), platform);
      Wait patient = new Wait(platform.clock(), TimeUnit.MINUTES.toNanos(1));
      List<CompletableFuture<Boolean>> calls =
          Stream.generate(() ->
                  CompletableFuture.supplyAsync(
                      () ->
                          client.callDurable(
                              patient,
                              store -> {
                                allThreadsHeld.countDown();
                                return back.join();
                              }),
                      task -> new Thread(task).start()))
              .limit(100)
              .toList();
      allThreadsHeld.await();

      boolean granted = client.claim(COUNTER, new CounterRange(0, 1)).granted();
      back.complete(true);

      assertThat(granted).isFalse();
      assertThat(calls).allSatisfy(call -> assertThat(call).succeedsWithin(Duration.ofMinutes(1)));
    }
  }
}
