package io.idgen.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs tasks on a thread each, released at the same moment. */
public final class Together {

  private Together() {}

  /** Returns the results in the order of the tasks' numbers, or throws what one of them threw. */
  public static <T> List<T> run(int threads, IntFunction<T> task) {
    Phaser gate = new Phaser(threads);
    List<CompletableFuture<T>> results =
        IntStream.range(0, threads)
            .mapToObj(i ->
                CompletableFuture.supplyAsync(
                        () -> {
                          gate.arriveAndAwaitAdvance();
                          return task.apply(i);
                        },
                        job -> new Thread(job, "together-" + i).start())
                    .orTimeout(2, TimeUnit.MINUTES))
            .toList();
    return results.stream().map(CompletableFuture::join).toList();
  }
}
