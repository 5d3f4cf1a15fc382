package io.idgen.benchmarks.jmh;

import cn.hutool.core.lang.Snowflake;
import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.github.f4b6a3.tsid.TsidCreator;
import io.idgen.internal.snowflake.LeasedSnowflake;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import me.ahoo.cosid.snowflake.SnowflakeId;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Single calls with pauses between them. The generators take turns in one JVM, because they differ
 * by less than the machine does from one minute to the next.
 */
@State(Scope.Thread)
public class OrdinaryRateBenchmark {

  private enum Turn {
    TIMER,
    IDGEN,
    LEADING,
    LAGGING,
    MYBATIS_PLUS,
    HUTOOL,
    COS_ID,
    TSID
  }

  private static final int SPACER_BYTES = 256 * 1024;
  private static final int TURNS = Turn.values().length;

  /** How often each generator is called. At 1.1 ms, every call is the first of its millisecond. */
  public enum Pace {
    BUSY_2_US(2_000),
    BUSY_1100_US(1_100_000),
    ASLEEP_1100_US(1_100_000);

    private final long nanos;

    Pace(long nanos) {
      this.nanos = nanos;
    }

    void pause() {
      long end = System.nanoTime() + nanos / TURNS;
      for (long left; (left = end - System.nanoTime()) > 0; ) {
        if (this == ASLEEP_1100_US) {
          LockSupport.parkNanos(left);
        } else {
          Thread.onSpinWait();
        }
      }
    }
  }

  /** The nanoseconds that each generator has taken in an iteration, and those of timing alone. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Nanos {
    public long calls;
    public long timer;
    public long idgen;
    public long idgenWhileLeading;
    public long idgenWhileLagging;
    public long mybatisPlus;
    public long hutool;
    public long cosId;
    public long tsid;

    @Setup(Level.Iteration)
    public void clear() {
      calls =
          timer =
              idgen =
                  idgenWhileLeading = idgenWhileLagging = mybatisPlus = hutool = cosId = tsid = 0;
    }
  }

  /** Two more wired generators, whose timestamps are kept ahead of the clock and behind it. */
  @State(Scope.Benchmark)
  public static class OffTheClock {

    @SuppressWarnings("NullAway.Init")
    private LeasedSnowflake leading;

    @SuppressWarnings("NullAway.Init")
    private LeasedSnowflake lagging;

    /** A generator that is not renewed lags once the clock has reached its reserve. */
    @Setup
    public void stopRenewing(Wired app) throws InterruptedException {
      leading = app.context.getBean("leading", LeasedSnowflake.class);
      lagging = app.context.getBean("lagging", LeasedSnowflake.class);
      lagging.stop();
      Thread.sleep(7_500);
    }

    /** A generator that joins a new pool leads by 12 s. */
    @Setup(Level.Iteration)
    public void joinANewPool(Wired app) {
      if (leading.status().lagMillis() > -3_000) {
        leading.forget();
        app.redis.delete("idgen:lease:default:leading");
        leading.start();
      }
    }

    @TearDown(Level.Iteration)
    public void check() {
      if (leading.status().lagMillis() >= 0 || lagging.status().lagMillis() <= 0) {
        throw new IllegalStateException("The timestamps were right, so nothing was measured");
      }
    }
  }

  @Param public Pace pace = Pace.BUSY_2_US;

  private final List<Turn> order = Arrays.asList(Turn.values());
  private final List<byte[]> spacers = new ArrayList<>();
  private final DefaultIdentifierGenerator mybatisPlus = apart().mybatisPlus;
  private final Snowflake hutool = apart().hutool;
  private final SnowflakeId cosId = apart().cosId;
  private long sum;

  /** Peers on one page of memory would keep it warm for each other, which no application has. */
  private Peers apart() {
    spacers.add(new byte[SPACER_BYTES]);
    return new Peers();
  }

  /**
   * After a sleep, a call's place in the round changes its time by more than the generator does.
   */
  @Setup(Level.Iteration)
  public void shuffle() {
    Collections.shuffle(order);
  }

  @Benchmark
  public long round(Wired app, OffTheClock off, Nanos nanos) {
    for (Turn turn : order) {
      switch (turn) {
        case TIMER -> nanos.timer += time(() -> 0);
        case IDGEN -> nanos.idgen += time(app.snowflake::nextId);
        case LEADING -> nanos.idgenWhileLeading += time(off.leading::nextId);
        case LAGGING -> nanos.idgenWhileLagging += time(off.lagging::nextId);
        case MYBATIS_PLUS -> nanos.mybatisPlus += time(() -> mybatisPlus.nextId(this));
        case HUTOOL -> nanos.hutool += time(hutool::nextId);
        case COS_ID -> nanos.cosId += time(cosId::generate);
        case TSID -> nanos.tsid += time(() -> TsidCreator.getTsid().toLong());
      }
    }
    nanos.calls++;
    return sum;
  }

  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private long time(LongSupplier generator) {
    pace.pause();
    long start = System.nanoTime();
    sum += generator.getAsLong();
    return System.nanoTime() - start;
  }
}
