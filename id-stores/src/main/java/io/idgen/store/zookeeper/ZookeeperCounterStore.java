package io.idgen.store.zookeeper;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.store.internal.Attempts;
import io.idgen.store.zookeeper.Znodes.Node;
import io.idgen.support.StoreKey;
import java.util.OptionalLong;

/** Keeps each counter in a znode, as a decimal number. A write that is in doubt leaves a gap. */
final class ZookeeperCounterStore implements CounterStore {

  private final Znodes znodes;

  ZookeeperCounterStore(Znodes znodes) {
    this.znodes = znodes;
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    return CounterRange.after(add(counter, floor, count), floor, count);
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    return OptionalLong.of(add(counter, floor, 0));
  }

  /** Raises the counter to the floor and adds the count. Returns its value before. */
  private long add(StoreKey counter, long floor, long count) {
    String path = "/counters/" + counter.encoded();
    return Attempts.untilWritten(
        counter,
        () -> {
          Node node = znodes.read(path);
          long value = node == null ? 0 : value(path, node);
          if (count == 0 && value >= floor) {
            return value;
          }
          long last = CounterRange.after(value, floor, count).last();
          return znodes.swap(path, node, Long.toString(last)) ? value : null;
        });
  }

  private static long value(String path, Node node) {
    try {
      return Long.parseLong(node.text().strip());
    } catch (NumberFormatException e) {
      throw new IdSetupException(
          "The znode %s under idgen.zookeeper.root holds '%s', which is not a number."
              .formatted(path, node.text()),
          "Set it to the highest number that the counter has given, or more.");
    }
  }
}
