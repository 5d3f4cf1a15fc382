package io.idgen.snowflake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.sun.management.ThreadMXBean;
import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.counter.CounterSettings;
import io.idgen.counter.CounterStore;
import io.idgen.counter.CounterStores;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.SegmentGenerator;
import io.idgen.counter.SequenceGenerator;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.support.StoreKey;
import io.idgen.support.SystemHost;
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
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real threads on generators that are set up so that callers keep having to wait. */
class ThreadsTest {

  private static final StoreKey KEY = new StoreKey("test", "threads");
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final SystemHost host = new SystemHost("test");

  @AfterEach
  void close() {
    host.close();
  }

  private SnowflakeGenerator snowflake(int sequenceBits) {
    SnowflakeSettings settings = new SnowflakeSettings(KEY, "test").bits(5, 5, sequenceBits);
    SnowflakeGenerator generator =
        new SnowflakeGenerator(settings, new MemoryLeaseStore(host), host);
    generator.start();
    return generator;
  }

  private IdGenerator generator(String type) {
    CounterStore memory = new MemoryCounterStore();
    CounterStore slow =
        (key, floor, count) -> {
          LockSupport.parkNanos(200_000);
          return memory.advance(key, floor, count);
        };
    CounterSettings settings = new CounterSettings(KEY, "test").steps(20L, 20L);
    return switch (type) {
      case "segment" -> new SegmentGenerator(settings, IdFormat.DECIMAL, slow, host);
      case "sequence" ->
          new SequenceGenerator(settings, IdFormat.DECIMAL, new CounterStores(slow, null), host);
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
        new Thread(
            () -> {
              while (!done.get()) {
                generator.nextIds(100);
              }
            });
    caller.start();

    try {
      for (int seenWaiting = 0; seenWaiting < 30; ) {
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
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"snowflake", "segment"})
  void aCallersStackOverflowHoldsUpNoOtherCaller(String type) {
    IdGenerator generator = generator(type);
    // A class whose initialiser overflows is lost to the whole JVM, so all are loaded first.
    long earlier = generator.nextIds(500)[499];

    for (int round = 0; round < 20; round++) {
      assertTimeoutPreemptively(Duration.ofSeconds(30), () -> callOnTheWayBack(generator));
    }

    long[] later = assertTimeoutPreemptively(Duration.ofSeconds(30), () -> generator.nextIds(500));
    assertThat(later[0]).isGreaterThanOrEqualTo(earlier + 20 * 25);
  }

  @Test
  void aCallThatOpensANewTickAllocatesNothing() {
    SnowflakeGenerator generator = snowflake(12);
    long allocated = 0;

    for (int i = -10; i < 300; i++) {
      LockSupport.parkNanos(1_100_000);
      long before = THREADS.getCurrentThreadAllocatedBytes();
      generator.nextId();
      allocated += i < 0 ? 0 : THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    assertThat(allocated).as("bytes for 300 IDs; the smallest object has 16").isLessThan(300 * 8);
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
