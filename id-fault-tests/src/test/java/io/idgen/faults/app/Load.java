package io.idgen.faults.app;

import io.idgen.IdUnavailableException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Draws IDs until the process ends, into the journal of its name. */
final class Load extends Thread {

  private static final long PAUSE_NANOS = 2_000_000;

  private final int callsPerPause;
  private final LongSupplier generator;
  private boolean failing;

  Load(String name, int callsPerPause, LongSupplier generator) {
    super(name);
    this.callsPerPause = callsPerPause;
    this.generator = generator;
  }

  @Override
  public void run() {
    try (OutputStream out = new FileOutputStream(getName() + ".journal")) {
      while (true) {
        for (int i = 0; i < callsPerPause; i++) {
          long wall = System.currentTimeMillis();
          long start = System.nanoTime();
          long id = draw();
          Journal.write(new Call(wall, start, System.nanoTime(), id), out);
        }
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private long draw() {
    try {
      long id = generator.getAsLong();
      failing = false;
      return id;
    } catch (RuntimeException e) {
      if (!failing) {
        System.out.println("Calls began to fail: " + e);
      }
      failing = true;
      return e instanceof IdUnavailableException ? Call.UNAVAILABLE : Call.FAILED;
    }
  }
}
