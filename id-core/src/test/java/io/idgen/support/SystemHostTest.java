package io.idgen.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class SystemHostTest {

  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Test
  void aMomentWithoutThreadsLosesNoTask() {
    AtomicBoolean atLimit = new AtomicBoolean(true);
    try (SystemHost host =
        new SystemHost(
            kind ->
                task -> {
                  if (atLimit.get() && !kind.equals("timer")) {
                    throw new OutOfMemoryError("unable to create native thread");
                  }
                  return new Thread(task);
                })) {
      CompletableFuture<String> ran = new CompletableFuture<>();

      assertThatIllegalStateException().isThrownBy(() -> host.call(PATIENCE, () -> "answer"));
      assertThat(host.execute(() -> ran.complete("ran"))).isTrue();
      atLimit.set(false);

      assertThat(ran).succeedsWithin(PATIENCE);
    }
  }

  @Test
  void aCallThatHangsIsGivenUp() {
    try (SystemHost host = new SystemHost("test")) {
      CompletableFuture<String> never = new CompletableFuture<>();

      assertThatIllegalStateException()
          .isThrownBy(() -> host.call(Duration.ofMillis(20), never::join))
          .withMessage("no answer within 20 ms");
      never.complete("late");
    }
  }

  @Test
  void aCallSeesNoThreadLocalOfItsCaller() {
    try (SystemHost host = new SystemHost("test")) {
      Routing.KEY.set("replica");

      assertThat(host.call(PATIENCE, Routing.KEY::get)).isNull();
    }
  }

  private static final class Routing {
    static final ThreadLocal<String> KEY = new InheritableThreadLocal<>();
  }
}
