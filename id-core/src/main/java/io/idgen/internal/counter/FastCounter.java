package io.idgen.internal.counter;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.Wait;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One counter in a {@link SequenceStore}, which counts inside ranges from the durable store.
 *
 * <p>A range is always fetched after the generation that it is installed into was read. That order
 * is what keeps numbers from going down when the fast store loses its data. And no number is taken
 * above what this process knows its own durable store to hold, since the range may have come from
 * another service's.
 */
final class FastCounter {

  /**
   * The latest that is known of the fast store: it has counted up to {@code value}.
   *
   * @param losses how many losses had been counted by then
   */
  private record View(String generation, long value, long end, long losses) {}

  private static final View UNKNOWN = new View("", 0, 0, 0);

  private final DurableCounter durable;
  private final CounterClient client;
  private final Refills refills;
  private final Stride stride;
  private final Step step;
  private final AtomicReference<View> view = new AtomicReference<>(UNKNOWN);
  private final AtomicLong taken = new AtomicLong();

  /**
   * How many ranges this process has installed. A reply from before the last one is out of date.
   */
  private final AtomicLong installed = new AtomicLong();

  private volatile boolean exhausted;

  FastCounter(
      DurableCounter durable, CounterClient client, Refills refills, Stride stride, Step step) {
    this.durable = durable;
    this.client = client;
    this.refills = refills;
    this.stride = stride;
    this.step = step;
  }

  /**
   * Takes {@code width} consecutive numbers, and returns the number below them.
   *
   * @param floor what the settings and the date make the numbers lie above
   * @param highestTaken the last number that this process took
   * @return empty if the fast store must not count
   */
  OptionalLong take(long floor, long highestTaken, long width, Wait wait) {
    client.requireUp(client.fastHealth());
    while (true) {
      boolean wasExhausted = exhausted;
      long installedBefore = installed.get();
      SequenceStore.Reply reply;
      try {
        // A client whose own fetch is stuck must leave the turn to others.
        boolean canFetch = !wasExhausted && refills.accepts(durable.key());
        reply = ask(Math.max(floor, highestTaken), width, canFetch, wait);
      } catch (RuntimeException e) {
        // A second try can leave a gap, but repeats nothing.
        client.pauseFor(client.fastHealth(), wait);
        continue;
      }
      if (reply == null) {
        return OptionalLong.empty();
      }
      if (reply.fetch() || reply.end() > durable.recorded()) {
        refillLater(reply, floor, reply.taken() ? 0 : width, installedBefore);
      }
      if (reply.taken()) {
        taken.addAndGet(width / stride.width());
        return OptionalLong.of(reply.after());
      }
      if (wasExhausted) {
        throw client.exhausted();
      }
      client.pauseFor(client.durableHealth(), wait);
    }
  }

  /**
   * Gets ready for the first call, without using up a number.
   *
   * @return false if the fast store fails or must not count
   * @throws RuntimeException if the durable store fails
   */
  boolean prepare(long floor) {
    client.identify();
    Wait wait = client.backgroundWait();
    SequenceStore.Reply reply = look(floor, true, wait);
    if (reply != null) {
      durable.repair(reply.mark(), wait);
      long reached = Math.max(reply.mark(), durable.recorded());
      if (reached > Math.max(reply.end(), reply.after())) {
        // Others have counted in the durable store meanwhile, so the range here is below theirs.
        reply = look(reached, true, wait);
      }
    }
    if (reply != null) {
      refill(reply, floor, step.current() * stride.width(), wait);
    }
    return reply != null;
  }

  /** Finds out how far others have counted, and repairs whichever store is behind. */
  void check() {
    Wait wait = client.backgroundWait();
    SequenceStore.Reply reply = look(0, false, wait);
    durable.repair(reply == null ? 0 : reply.mark(), wait);
  }

  /** Returns the highest number that is known to be taken or skipped. */
  long position() {
    return view().value();
  }

  /** Returns the last number that can be taken without the durable store. */
  long end() {
    return Math.min(view().end(), durable.recorded());
  }

  boolean isExhausted() {
    return exhausted;
  }

  /** Takes nothing. Returns null, too, if the fast store fails. */
  private SequenceStore.@Nullable Reply look(long floor, boolean canFetch, Wait wait) {
    try {
      return client.fastHealth().cause() == null ? ask(floor, 0, canFetch, wait) : null;
    } catch (RuntimeException notedInItsHealth) {
      return null;
    }
  }

  private SequenceStore.@Nullable Reply ask(long floor, long width, boolean canFetch, Wait wait) {
    long lowWater = (step.current() * stride.width() + 1) / 2;
    long limit = durable.recorded();
    View before = view();
    SequenceStore.Reply reply =
        client.callFast(
            durable.key(),
            wait,
            store ->
                store.take(
                    durable.key(), floor, width, limit, lowWater, client.identity(), canFetch));
    if (reply == null) {
      client.stopCountingInFastStore();
    } else {
      note(before, reply, reply.taken() ? width : 0);
    }
    return reply;
  }

  /**
   * Replies can overtake each other, so one counts only against what was known when it was sent.
   */
  private void note(View before, SequenceStore.Reply reply, long width) {
    String generation = reply.generation();
    Losses losses = client.fastLosses();
    // A backup changes the generation as well, but the count survives it.
    if (!before.generation().equals(generation)
        && (reply.inherited() < before.value() || reply.mark() < before.end())
        && view().generation().equals(before.generation())) {
      losses.found(before.losses(), "Redis has lost data. Counting goes on after a gap.");
    }
    View seen = new View(generation, reply.after() + width, reply.end(), losses.count());
    view.updateAndGet(known -> {
      if (known.generation().equals(generation)) {
        long value = Math.max(known.value(), seen.value());
        return new View(generation, value, Math.max(known.end(), seen.end()), seen.losses());
      }
      return known.generation().equals(before.generation()) ? seen : known;
    });
  }

  private void refillLater(
      SequenceStore.Reply reply, long floor, long needed, long installedBefore) {
    refills.request(
        durable.key(),
        () -> {
          if (installed.get() == installedBefore) {
            long size =
                reply.fetch() ? step.next(taken.get(), client.clock().nanoTime()) : step.current();
            refill(reply, floor, Math.max(needed, size * stride.width()), client.backgroundWait());
          }
        });
  }

  /** Fetches a range if it is this client's turn, or else records the one that is there. */
  private void refill(SequenceStore.Reply reply, long floor, long count, Wait wait) {
    if (reply.fetch()) {
      // A count beyond the range's end is another process's floor, such as a new day's.
      long above = reply.after() > reply.mark() ? Math.max(floor, reply.after()) : floor;
      CounterRange range = durable.fetch(above, count, reply.mark(), wait);
      exhausted = range.size() == 0;
      install(reply.generation(), range);
    } else if (reply.end() > durable.recorded()) {
      install(reply.generation(), durable.reach(reply.end(), wait));
    }
  }

  private void install(String generation, @Nullable CounterRange range) {
    if (range == null || range.size() == 0) {
      return;
    }
    client.quietly(() -> {
      client.callFast(
          durable.key(),
          client.backgroundWait(),
          store -> {
            store.install(durable.key(), generation, range, client.identity());
            return range;
          });
      installed.incrementAndGet();
    });
  }

  private View view() {
    return Objects.requireNonNull(view.get());
  }
}
