package io.idgen.internal.support;

import java.util.concurrent.locks.LockSupport;

/** The host's two clocks, and waiting on them. Tests replace them with simulated time. */
public interface Clock {

  /** The clocks of the machine. */
  Clock SYSTEM =
      new Clock() {
        @Override
        public long nanoTime() {
          return System.nanoTime();
        }

        @Override
        public long wallMillis() {
          return System.currentTimeMillis();
        }

        @Override
        public void park(long nanos) {
          boolean interrupted = Thread.interrupted();
          LockSupport.parkNanos(nanos);
          if (interrupted) {
            Thread.currentThread().interrupt();
          }
        }
      };

  /** Returns a reading of a clock that never steps, as {@link System#nanoTime} does. */
  long nanoTime();

  /** Returns the wall clock in epoch milliseconds. It may step either way. */
  long wallMillis();

  /** Waits about this long. An interrupt may end the wait early, and stays set. */
  void park(long nanos);
}
