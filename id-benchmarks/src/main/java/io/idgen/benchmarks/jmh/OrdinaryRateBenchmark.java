package io.idgen.benchmarks.jmh;

import cn.hutool.core.lang.Snowflake;
import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.github.f4b6a3.tsid.TsidCreator;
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

/**
 * Single calls with pauses between them. The generators take turns in one JVM, because they differ
 * by less than the machine does from one minute to the next.
 */
@State(Scope.Thread)
public class OrdinaryRateBenchmark {

  private enum Turn {
    TIMER,
    IDGEN,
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
    public long mybatisPlus;
    public long hutool;
    public long cosId;
    public long tsid;

    @Setup(Level.Iteration)
    public void clear() {
      calls = timer = idgen = mybatisPlus = hutool = cosId = tsid = 0;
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
  public long round(Wired app, Nanos nanos) {
    for (Turn turn : order) {
      switch (turn) {
        case TIMER -> nanos.timer += time(() -> 0);
        case IDGEN -> nanos.idgen += time(app.snowflake::nextId);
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
