package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.sun.management.ThreadMXBean;
import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.internal.counter.CounterStores;
import io.idgen.internal.support.Futures;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.SnowflakeSetup;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real threads on generators that are set up so that callers keep having to wait. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {

  private static final StoreKey KEY = new StoreKey("test", "threads");
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final SystemPlatform process = new SystemPlatform("test");

  @AfterEach
  void close() {
    process.close();
  }

  private SnowflakeGenerator snowflake(int sequenceBits) {
    return new SnowflakeSetup(KEY).bits(5, 5, sequenceBits).start(new MemoryLeaseStore(), process);
  }

  private IdGenerator generator(String type) {
    CounterStore memory = new MemoryCounterStore();
    CounterStore slow =
        (key, floor, count) -> {
          LockSupport.parkNanos(200_000);
          return memory.advance(key, floor, count);
        };
    CounterSetup settings = new CounterSetup(KEY).steps(20L, 20L);
    return switch (type) {
      case "segment" -> settings.segment(slow, process);
      case "sequence" -> settings.sequence(new CounterStores(slow, null), process);
      default -> snowflake(2);
    };
  }

  private static void race(IdGenerator generator, ExecutorService executor, int threads) {
    AtomicLong highestReturned = new AtomicLong();
    List<CompletableFuture<long[]>> results = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      results.add(
          CompletableFuture.supplyAsync(
              () -> {
                long[] ids = new long[20_000 / threads];
                for (int i = 0; i < ids.length; i++) {
                  long before = highestReturned.get();
                  ids[i] = i % 5 == 0 ? generator.nextIds(3)[2] : generator.nextId();
                  assertThat(ids[i]).isGreaterThan(before);
                  highestReturned.accumulateAndGet(ids[i], Math::max);
                }
                return ids;
              },
              executor));
    }
    executor.shutdown();
    assertThat(results.stream().flatMapToLong(ids -> Arrays.stream(ids.join())).distinct().count())
        .isEqualTo(20_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"snowflake", "segment", "sequence"})
  void platformThreadsGetUniqueIdsInOrder(String type) {
    race(generator(type), Executors.newCachedThreadPool(), 40);
  }

  @ParameterizedTest
  @ValueSource(strings = {"snowflake", "segment", "sequence"})
  @EnabledForJreRange(min = JRE.JAVA_21)
  void virtualThreadsGetUniqueIdsInOrder(String type) throws ReflectiveOperationException {
    Object executor = Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    race(generator(type), (ExecutorService) executor, 2_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"snowflake", "segment", "sequence"})
  void anInterruptedCallerGetsItsIdsAndStaysInterrupted(String type) {
    IdGenerator generator = generator(type);

    Thread.currentThread().interrupt();
    long[] ids = generator.nextIds(500);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(ids).isSorted().doesNotHaveDuplicates();
  }

  /** Up to Java 23, a virtual thread that waits inside a monitor pins its carrier. */
  @ParameterizedTest
  @ValueSource(strings = {"snowflake", "segment", "sequence"})
  void noCallerWaitsInsideAMonitor(String type) throws InterruptedException {
    IdGenerator generator = generator(type);
    AtomicBoolean done = new AtomicBoolean();
    Thread caller =
        new Thread(() -> {
          while (!done.get()) {
            generator.nextIds(100);
          }
        });
    caller.start();

    try {
      for (int seenWaiting = 0; seenWaiting < 30; ) {
        assertThat(caller.isAlive() && !Thread.currentThread().isInterrupted()).isTrue();
        ThreadInfo info = THREADS.getThreadInfo(new long[] {caller.getId()}, true, false)[0];
        if (info.getThreadState() == Thread.State.TIMED_WAITING) {
          assertThat(info.getLockedMonitors()).isEmpty();
          seenWaiting++;
        }
      }
    } finally {
      done.set(true);
      caller.join();
    }
  }

  /** Calls at each depth on the way back from a full stack, until there is room. */
  @SuppressWarnings("InfiniteRecursion")
  private static void callOnTheWayBack(IdGenerator generator) {
    try {
      callOnTheWayBack(generator);
    } catch (StackOverflowError e) {
      generator.nextIds(25);
    } catch (IdUnavailableException e) {
      // A sequence reports an overflow in its round trip like any other failure of that trip.
      assertThat(e).hasCauseInstanceOf(StackOverflowError.class);
      generator.nextIds(25);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"snowflake", "segment", "sequence"})
  void aCallersStackOverflowHoldsUpNoOtherCaller(String type) {
    IdGenerator generator = generator(type);
    // A class whose initialiser overflows is lost to the whole JVM, so all are loaded first.
    long earlier = generator.nextIds(500)[499];
    assertThatThrownBy(() -> Futures.await(new CompletableFuture<>(), Duration.ofMillis(1)))
        .hasMessageContaining("no answer");

    for (int round = 0; round < 20; round++) {
      assertTimeoutPreemptively(Duration.ofSeconds(30), () -> callOnTheWayBack(generator));
    }

    long[] later = assertTimeoutPreemptively(Duration.ofSeconds(30), () -> generator.nextIds(500));
    assertThat(later[0]).isGreaterThanOrEqualTo(earlier + 20 * 25);
  }

  @Test
  void aBatchHasAStatedLimit() {
    SnowflakeGenerator generator = snowflake(12);

    assertThat(generator.nextIds(0)).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> generator.nextIds(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> generator.nextIds(Integer.MAX_VALUE))
        .withMessageContainingAll("2147483647", "10000000");
  }
}
