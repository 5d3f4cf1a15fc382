package io.idgen.internal.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.idgen.testing.QuietLogs;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(QuietLogs.class)
class SystemPlatformTest {

  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final ThreadLocal<String> ROUTING_KEY = new InheritableThreadLocal<>();

  @Test
  void aJobThatThrowsErrorsRunsAgainWithoutBeingAsked() {
    AtomicInteger runs = new AtomicInteger();
    CompletableFuture<Integer> done = new CompletableFuture<>();
    try (SystemPlatform platform = new SystemPlatform("test")) {
      platform
          .newJob(() -> {
            if (runs.incrementAndGet() < 3) {
              throw new OutOfMemoryError();
            }
            done.complete(runs.get());
            return Job.NEVER;
          })
          .runAfter(0);

      assertThat(done).succeedsWithin(PATIENCE).isEqualTo(3);
    }
  }

  @Test
  void jobsThatHangDelayNoTimer() {
    CompletableFuture<Long> store = new CompletableFuture<>();
    CompletableFuture<Boolean> fired = new CompletableFuture<>();
    try (SystemPlatform platform = new SystemPlatform("test")) {
      for (int i = 0; i < 20; i++) {
        platform.newJob(store::join).runAfter(0);
      }
      platform.newTimer(() -> fired.complete(true) ? Job.NEVER : 0).runAfter(50_000_000);

      assertThat(fired).succeedsWithin(PATIENCE);
      store.complete(Job.NEVER);
    }
  }

  @Test
  void aCallThatHangsIsGivenUp() {
    try (SystemPlatform platform = new SystemPlatform("test")) {
      CompletableFuture<String> never = new CompletableFuture<>();

      assertThatIllegalStateException()
          .isThrownBy(() -> platform.call(Duration.ofMillis(20), never::join))
          .withMessage("no answer within 20 ms");
      never.complete("late");
    }
  }

  @Test
  void aCallersStackOverflowLeavesNoLockHeld() {
    // A class whose initialiser overflows is lost to the whole JVM, so all are loaded first.
    try (SystemPlatform platform = new SystemPlatform("test")) {
      call(platform);
    }
    for (int round = 0; round < 30; round++) {
      SystemPlatform platform = new SystemPlatform("test");
      Executor smallStack = task -> new Thread(null, task, "caller", 200_000).start();

      assertThat(CompletableFuture.supplyAsync(() -> callOnTheWayBack(platform), smallStack))
          .succeedsWithin(PATIENCE)
          .isEqualTo("answer");
      assertThat(CompletableFuture.runAsync(platform::close)).succeedsWithin(PATIENCE);
    }
  }

  @SuppressWarnings("InfiniteRecursion")
  private static String callOnTheWayBack(SystemPlatform platform) {
    try {
      return callOnTheWayBack(platform);
    } catch (StackOverflowError e) {
      return call(platform);
    }
  }

  private static String call(SystemPlatform platform) {
    return platform.call(PATIENCE, () -> "answer");
  }

  @Test
  void aCallSeesNoThreadLocalOfItsCaller() {
    try (SystemPlatform platform = new SystemPlatform("test")) {
      ROUTING_KEY.set("replica");

      assertThat(platform.call(PATIENCE, ROUTING_KEY::get)).isNull();
    }
  }
}
