package io.idgen.testing;

import io.idgen.internal.support.Job;
import java.util.function.Supplier;

/** One process's link to a store. It can be cut, and can lose, delay and repeat commands. */
public final class FakeNetwork {

  /** Made once, since filling in stack traces would be most of a simulation's work. */
  private final RuntimeException noAnswer = new IllegalStateException("no answer");

  private final FakeWorld world;
  private final Runnable meanwhile;
  private boolean cut;
  private int faultPercent;
  private int calls;
  private int heldCall;
  private Runnable whileHeld;

  public FakeNetwork(FakeWorld world) {
    this(world, () -> {});
  }

  /** Takes what else may happen while a command or its reply is held up. */
  public FakeNetwork(FakeWorld world, Runnable meanwhile) {
    this.world = world;
    this.meanwhile = meanwhile;
  }

  public void cut(boolean cut) {
    this.cut = cut;
  }

  public void faultPercent(int percent) {
    faultPercent = percent;
  }

  /** Runs a task before the command arrives that is this many from now. */
  public void holdUp(int nth, Runnable task) {
    heldCall = calls + nth;
    whileHeld = task;
  }

  public int calls() {
    return calls;
  }

  public <T> T send(Supplier<T> command) {
    if (++calls == heldCall) {
      whileHeld.run();
    }
    if (cut) {
      throw noAnswer;
    }
    if (faultPercent == 0 || world.random().nextInt(100) >= faultPercent) {
      return command.get();
    }
    switch (world.random().nextInt(7)) {
      case 0 -> throw noAnswer;
      case 1 -> {
        T unused = command.get();
        throw noAnswer;
      }
      case 2 -> {
        FakeWorld.FakeProcess wire = world.newProcess();
        wire.newJob(
                () -> {
                  wire.freeze();
                  T unused = command.get();
                  return Job.NEVER;
                })
            .runAfter(world.random().nextLong(15_000_000_000L));
        throw noAnswer;
      }
      case 3 -> {
        T unused = command.get();
        meanwhile.run();
        return command.get();
      }
      case 4 -> {
        T reply = command.get();
        meanwhile.run();
        return reply;
      }
      default -> {
        meanwhile.run();
        return command.get();
      }
    }
  }
}
