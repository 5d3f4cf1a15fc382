package io.idgen.faults;

import io.idgen.faults.app.Call;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What comparing every ID of one generator, from all processes, has found.
 *
 * @param duplicates how many IDs had been issued before
 * @param sharedTicks how often a process used a tick and slot that another one used, which is a
 *     duplicate that only the luck of the sequence numbers may have hidden
 * @param backwards how many IDs were not above the one before them in their process
 */
record Audit(long ids, long failedCalls, long duplicates, long sharedTicks, long backwards) {

  /** Takes each process's calls in order, and how many low bits count within a tick and slot. */
  static Audit of(List<List<Call>> processes, int sequenceBits) {
    List<long[]> ids =
        processes.stream()
            .map(calls -> calls.stream().filter(Call::succeeded).mapToLong(Call::id).toArray())
            .toList();
    long issued = ids.stream().mapToLong(own -> own.length).sum();
    return new Audit(
        issued,
        processes.stream().mapToLong(List::size).sum() - issued,
        repeats(ids.stream().flatMapToLong(Arrays::stream)),
        repeats(
            ids.stream()
                .flatMapToLong(own -> Arrays.stream(own).map(id -> id >> sequenceBits).distinct())),
        ids.stream().mapToLong(Audit::notAscending).sum());
  }

  /** Counts the calls that got a larger number than a call that began only after they returned. */
  static long outOfOrder(List<Call> calls) {
    long count = 0;
    long latestStart = Long.MIN_VALUE;
    for (Call call :
        calls.stream()
            .filter(Call::succeeded)
            .sorted(Comparator.comparingLong(Call::id))
            .toList()) {
      count += call.endNanos() < latestStart ? 1 : 0;
      latestStart = Math.max(latestStart, call.startNanos());
    }
    return count;
  }

  private static long repeats(LongStream values) {
    return notAscending(values.sorted().toArray());
  }

  private static long notAscending(long[] values) {
    return IntStream.range(1, values.length).filter(i -> values[i] <= values[i - 1]).count();
  }
}
