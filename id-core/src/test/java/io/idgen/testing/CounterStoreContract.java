package io.idgen.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every counter store must do. Each test uses counters of its own. */
public abstract class CounterStoreContract {

  private static final long TOP = Long.MAX_VALUE;

  protected final StoreKey counter = newCounter();

  protected abstract CounterStore store();

  protected static StoreKey newCounter() {
    return new StoreKey("contract", "c" + UUID.randomUUID());
  }

  /** Asserts that the ranges, in some order, are the numbers from 1 up to {@code last}. */
  public static void assertTheyTile(List<CounterRange> ranges, long last) {
    long end = 0;
    for (CounterRange range :
        ranges.stream().sorted(Comparator.comparingLong(CounterRange::after)).toList()) {
      assertThat(range.after()).as("the start of %s", range).isEqualTo(end);
      end = range.last();
    }
    assertThat(end).isEqualTo(last);
  }

  @Test
  void aNewCounterStartsAtOneAndGoesOnWithoutAGap() {
    assertThat(store().advance(counter, 0, 10)).isEqualTo(new CounterRange(0, 10));
    assertThat(store().advance(counter, 0, 1)).isEqualTo(new CounterRange(10, 11));
    assertThat(store().advance(counter, 0, 1L << 40))
        .isEqualTo(new CounterRange(11, 11 + (1L << 40)));
  }

  @Test
  void eightRacersOnACounterThatDoesNotExistYetGetDisjointRanges() {
    for (int round = 0; round < 5; round++) {
      StoreKey fresh = newCounter();

      assertTheyTile(Together.run(8, i -> store().advance(fresh, 0, 100)), 800);
    }
  }

  @Test
  void racersThatKeepFetchingGetDisjointRanges() {
    List<List<CounterRange>> fetched =
        Together.run(
            8, i -> IntStream.range(0, 10).mapToObj(n -> store().advance(counter, 0, 7)).toList());

    assertTheyTile(fetched.stream().flatMap(List::stream).toList(), 8 * 10 * 7);
  }

  @Test
  void aFloorRaisesACounterAndNeverLowersIt() {
    assertThat(store().advance(counter, 999, 1)).isEqualTo(new CounterRange(999, 1000));
    assertThat(store().advance(counter, 5, 10)).isEqualTo(new CounterRange(1000, 1010));
    assertThat(store().advance(counter, 1010, 1)).isEqualTo(new CounterRange(1010, 1011));
    assertThat(store().advance(counter, 10_000, 5)).isEqualTo(new CounterRange(10_000, 10_005));
    assertThat(store().advance(counter, 0, 1)).isEqualTo(new CounterRange(10_005, 10_006));
  }

  @Test
  void countsExactlyBeyondWhatADoubleHolds() {
    store().advance(counter, 201605131024011013L, 1);

    assertThat(store().advance(counter, 0, 1))
        .isEqualTo(new CounterRange(201605131024011014L, 201605131024011015L));
    assertThat(store().advance(counter, 201605131024011016L, 1))
        .isEqualTo(new CounterRange(201605131024011016L, 201605131024011017L));
  }

  @Test
  void stopsAtTheTopAndNeverWraps() {
    assertThat(store().advance(counter, TOP - 5, 3)).isEqualTo(new CounterRange(TOP - 5, TOP - 2));
    assertThat(store().advance(counter, 0, 10)).isEqualTo(new CounterRange(TOP - 2, TOP));
    assertThat(store().advance(counter, 0, 1)).isEqualTo(new CounterRange(TOP, TOP));
    assertThat(store().advance(counter, 0, TOP)).isEqualTo(new CounterRange(TOP, TOP));
  }

  @Test
  void aNewCounterDoesNotWrapEither() {
    assertThat(store().advance(counter, 7, TOP)).isEqualTo(new CounterRange(7, TOP));
    assertThat(store().advance(newCounter(), TOP, 1)).isEqualTo(new CounterRange(TOP, TOP));
  }

  @Test
  void everySpellingOfANameIsOneCounter() {
    String unique = counter.name();
    store().advance(new StoreKey("contract", "order-no" + unique), 0, 10);

    assertThat(store().advance(new StoreKey("contract", "orderNo" + unique), 0, 1).last())
        .isEqualTo(11);
    assertThat(store().advance(new StoreKey("contract", "ORDER_NO" + unique), 0, 1).last())
        .isEqualTo(12);
  }

  @Test
  void hostileNamesStayTextAndStayApart() {
    for (StoreKey each : hostileNames(counter.name())) {
      assertThat(store().advance(each, 0, 3)).as("%s", each).isEqualTo(new CounterRange(0, 3));
    }
    for (StoreKey each : hostileNames(counter.name())) {
      assertThat(store().advance(each, 0, 3)).as("%s", each).isEqualTo(new CounterRange(3, 6));
    }
  }

  /** Returns names that a careless store would mix up, cut short or run. */
  protected List<StoreKey> hostileNames(String unique) {
    String longest = unique + ":".repeat(63 - unique.length());
    return List.of(
        new StoreKey("a:b", unique),
        new StoreKey("a", "b:" + unique),
        new StoreKey("a", unique),
        new StoreKey("b", unique),
        new StoreKey("a", unique + " "),
        new StoreKey("a", unique + "%"),
        new StoreKey("a", unique + "e"),
        new StoreKey("a", unique + "é"),
        new StoreKey("a", unique + "/e"),
        new StoreKey("..", "../" + unique),
        new StoreKey("a'; drop table x; --", "{x}\\\"?\n" + unique),
        new StoreKey("a" + ":".repeat(63), longest + "1"),
        new StoreKey("a" + ":".repeat(63), longest + "2"));
  }

  /** A store that leaves {@code raise} unimplemented has nothing to show here. */
  @Test
  void raisingUsesUpNoNumberAndNeverLowers() {
    OptionalLong missing = store().raise(counter, 0);
    assumeTrue(missing.isPresent());

    assertThat(missing).hasValue(0);
    assertThat(store().raise(counter, 201605131024011013L)).hasValue(0);
    assertThat(store().raise(counter, 201605131024011013L)).hasValue(201605131024011013L);
    assertThat(store().raise(counter, 5)).hasValue(201605131024011013L);
    assertThat(store().advance(counter, 0, 1).after()).isEqualTo(201605131024011013L);
  }

  @Test
  void theStartersOwnNamesAreCountersLikeAnyOther() {
    StoreKey own = new StoreKey("contract", counter.name() + "@days@@" + "f".repeat(32));

    assertThat(store().advance(own, 7, 1L << 40).after()).isEqualTo(7);
    assertThat(store().advance(own, 9, 1L << 40).after()).isEqualTo(7 + (1L << 40));
  }
}
