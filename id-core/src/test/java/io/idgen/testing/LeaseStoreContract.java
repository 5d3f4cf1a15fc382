package io.idgen.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.Idgen;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.support.StoreKey;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What every lease store must do. Each test uses a pool of its own. */
public abstract class LeaseStoreContract {

  protected final StoreKey pool = new StoreKey("contract", "p" + UUID.randomUUID());

  protected abstract LeaseStore store();

  protected static SlotRecord record(String owner, long until) {
    return new SlotRecord(owner, 5, until, "41/5/5/12@0;any;0-31,100", "pod 'a'|\"b\"/1");
  }

  protected PoolState readAll() {
    return store().read(pool, Set.of(), Long.MAX_VALUE);
  }

  protected Set<Integer> write(SlotChange... changes) {
    return store().compareAndSet(pool, readAll().since(), List.of(changes));
  }

  @Test
  void aNewPoolIsEmptyAndTellsTheTime() {
    long before = System.currentTimeMillis();
    PoolState state = readAll();

    assertThat(state.records()).isEmpty();
    assertThat(state.now()).isBetween(before - 500, System.currentTimeMillis() + 500);
    assertThat(state.since()).isLessThanOrEqualTo(state.now()).isEqualTo(readAll().since());
  }

  @Test
  void keepsRecordsExactlyAndReadsTheSlotsAskedFor() {
    SlotRecord huge = record("a", Long.MAX_VALUE - 1);
    SlotRecord wordy = new SlotRecord("b", 1, 2, "1,".repeat(1850), "h".repeat(100));

    assertThat(write(new SlotChange(0, null, huge), new SlotChange(65_535, null, wordy)))
        .containsOnly(0, 65_535);

    assertThat(readAll().records()).isEqualTo(Map.of(0, huge, 65_535, wordy));
    assertThat(store().read(pool, Set.of(0, 7), Long.MAX_VALUE).records())
        .isEqualTo(Map.of(0, huge));
  }

  @Test
  void writesOnlyOverTheExpectedRecord() {
    write(new SlotChange(1, null, record("a", 10)));

    assertThat(write(new SlotChange(1, null, record("b", 20)))).isEmpty();
    assertThat(write(new SlotChange(1, record("a", 9), record("b", 20)))).isEmpty();
    assertThat(write(new SlotChange(1, record("c", 10), record("b", 20)))).isEmpty();
    assertThat(write(new SlotChange(2, record("a", 10), record("b", 20)))).isEmpty();
    assertThat(readAll().records()).isEqualTo(Map.of(1, record("a", 10)));
    assertThat(write(new SlotChange(1, record("a", 10), record("b", 20)))).containsOnly(1);
  }

  @Test
  void aReplayedWriteChangesNothing() {
    SlotChange first = new SlotChange(1, null, record("a", 10));
    write(first);
    write(new SlotChange(1, record("a", 10), record("a", 20)));

    assertThat(write(first)).isEmpty();
    assertThat(readAll().records()).isEqualTo(Map.of(1, record("a", 20)));
  }

  @Test
  void oneLostSlotDoesNotFailTheOthers() {
    write(new SlotChange(1, null, record("a", 10)));

    assertThat(
            write(
                new SlotChange(1, null, record("b", 20)), new SlotChange(2, null, record("b", 20))))
        .containsOnly(2);
  }

  @Test
  void writesNothingUnderAnotherSince() {
    List<SlotChange> change = List.of(new SlotChange(1, null, record("a", 10)));

    assertThat(store().compareAndSet(pool, readAll().since() - 1, change)).isEmpty();
    assertThat(readAll().records()).isEmpty();
  }

  @Test
  void poolsAreApartWhateverTheirNames() {
    String unique = pool.name();
    List<StoreKey> pools =
        List.of(
            new StoreKey("a:b", unique),
            new StoreKey("a", "b:" + unique),
            new StoreKey("a'; --", "{x}/../" + unique));

    for (StoreKey each : pools) {
      long since = store().read(each, Set.of(), Long.MAX_VALUE).since();
      List<SlotChange> claim = List.of(new SlotChange(1, null, record("a", 10)));
      assertThat(store().compareAndSet(each, since, claim)).containsOnly(1);
    }
  }

  @Test
  void oneOfManyRacersWinsASlot() {
    long since = readAll().since();
    SlotRecord previous = null;
    for (int round = 1; round <= 2; round++) {
      SlotRecord expected = previous;
      long until = round;
      List<Set<Integer>> results =
          Together.run(
              8,
              i ->
                  store()
                      .compareAndSet(
                          pool,
                          since,
                          List.of(new SlotChange(3, expected, record("r" + i, until)))));

      assertThat(results).filteredOn(written -> !written.isEmpty()).hasSize(1);
      previous = readAll().records().get(3);
      assertThat(previous.owner()).isEqualTo("r" + results.indexOf(Set.of(3)));
    }
  }

  @Test
  void racersGetDifferentCursors() {
    readAll();

    assertThat(Together.run(16, i -> store().nextCursor(pool))).doesNotHaveDuplicates();
  }

  @Test
  void sixtyFourGeneratorsThatStartAtOnceGetASlotEachAndNoDuplicate() {
    try (Idgen idgen = Idgen.builder().namespace(pool.namespace()).leaseStore(store()).build()) {
      SnowflakeSettings settings = new SnowflakeSettings();
      settings.setMaxSlots(1);
      List<SnowflakeGenerator> generators =
          Together.run(64, i -> idgen.newSnowflake(pool.name(), settings));
      List<long[]> batches = Together.run(64, i -> generators.get(i).nextIds(5_000));

      assertThat(batches).extracting(ids -> (ids[0] >>> 12) & 1023).doesNotHaveDuplicates();
      assertThat(batches.stream().flatMapToLong(Arrays::stream).distinct().count())
          .isEqualTo(64 * 5_000);
    }
  }
}
