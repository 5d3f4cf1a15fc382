package io.idgen.counter;

import io.idgen.support.Block;
import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a segment's block filled. Each range is queued as two runs, its first tenth and the rest.
 * Opening the last queued run starts the next fetch, so the hot path needs no check of its own.
 *
 * <p>At most one fetch counts at a time, and it asks for numbers above all earlier ones, so runs
 * ascend. Nobody waits while holding the lock.
 */
final class SegmentSupply {

  private record Run(long first, long last) {}

  private final ReentrantLock lock = new ReentrantLock();
  private final Deque<Run> runs = new ArrayDeque<>();
  private final StoreKey key;
  private final Stride stride;
  private final Step step;
  private final Block block;
  private final RangeSource source;
  private final Host host;
  private long highestFetched;

  /** How many numbers the waiting callers want. */
  private long demand;

  /** Stands for the fetch under way. One whose ticket is no longer here is thrown away. */
  private @Nullable Object ticket;

  SegmentSupply(CounterSettings settings, Block block, CounterStore store, Host host) {
    this.block = block;
    this.host = host;
    key = settings.key();
    stride = settings.stride();
    step = settings.step(CounterSettings.DEFAULT_MAX_STEP, host.nanoTime());
    highestFetched = settings.floor(Long.MAX_VALUE);
    source = new RangeSource(store, key, host);
  }

  /** Returns once the block has held a number, which another thread may take first. */
  void refill(long wanted) {
    host.requireStack();
    lock.lock();
    demand += wanted;
    try {
      Wait wait = null;
      long fetches = source.fetches();
      while (!openNextRun()) {
        // While ranges arrive, the store is not at fault: others were just quicker.
        if (wait == null || fetches != source.fetches()) {
          wait = new Wait(key, host);
          fetches = source.fetches();
        }
        lock.unlock();
        try {
          wait.pauseFor(source.health());
        } finally {
          lock.lock();
        }
      }
    } finally {
      demand -= wanted;
      lock.unlock();
    }
  }

  void start() {
    Object mine = new Object();
    long floor;
    lock.lock();
    try {
      if (held() > 0 || ticket != null) {
        return;
      }
      ticket = mine;
      floor = highestFetched;
    } finally {
      lock.unlock();
    }
    CounterRange range = new CounterRange(floor, floor);
    try {
      range = RangeSource.atStart(key, () -> source.fetch(floor, step.current() * stride.width()));
    } finally {
      deliver(mine, range);
    }
  }

  void forget() {
    lock.lock();
    try {
      ticket = null;
      runs.clear();
      block.seal();
    } finally {
      lock.unlock();
    }
  }

  CounterStatus status() {
    lock.lock();
    try {
      long held = held();
      StoreHealth health = source.health();
      String problem = health.problem();
      boolean available = held > 0 || (problem == null && highestFetched != Long.MAX_VALUE);
      return new CounterStatus(
          "segment",
          available,
          block.issued(),
          held,
          source.fetches(),
          health.failures(),
          0,
          problem);
    } finally {
      lock.unlock();
    }
  }

  private long held() {
    return block.remaining() + runs.stream().mapToLong(run -> run.last - run.first + 1).sum();
  }

  private boolean openNextRun() {
    if (block.remaining() > 0) {
      return true;
    }
    Run run = runs.poll();
    if (run != null) {
      block.open(run.first, run.last);
    } else if (highestFetched == Long.MAX_VALUE) {
      throw Wait.exhausted(key);
    }
    if (runs.isEmpty() && ticket == null && highestFetched != Long.MAX_VALUE) {
      long count = Math.max(step.next(block.issued(), host.nanoTime()), demand - block.remaining());
      Object mine = new Object();
      if (source.fetchLater(
          highestFetched, count * stride.width(), range -> deliver(mine, range))) {
        ticket = mine;
      }
    }
    return run != null;
  }

  private void deliver(Object forTicket, CounterRange range) {
    lock.lock();
    try {
      if (!forTicket.equals(ticket)) {
        return;
      }
      ticket = null;
      highestFetched = Math.max(highestFetched, range.last());
      long before = stride.indexUpTo(range.after());
      long last = stride.indexUpTo(range.last());
      long split = before + (last - before) / 10;
      if (split > before) {
        runs.add(new Run(before + 1, split));
      }
      if (last > split) {
        runs.add(new Run(split + 1, last));
      }
    } finally {
      lock.unlock();
    }
  }
}
