package io.idgen.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What a store that counts inside granted ranges must do. */
public abstract class SequenceStoreContract {

  protected final StoreKey counter = new StoreKey("contract", "s" + UUID.randomUUID());

  protected abstract SequenceStore store();

  /** Leaves the counter's data as it is, but under another master. */
  protected abstract void failOver();

  private SequenceStore.Reply take(long width) {
    return store().take(counter, 0, width, 0, "a", true);
  }

  private void install(long after, long last) {
    store().install(counter, take(0).generation(), new CounterRange(after, last));
  }

  @Test
  void countsOnlyInsideARange() {
    assertThat(take(1).taken()).isFalse();
    install(100, 110);

    assertThat(take(4))
        .returns(true, SequenceStore.Reply::taken)
        .returns(100L, SequenceStore.Reply::after);
    assertThat(take(7).taken()).isFalse();
    assertThat(take(6))
        .returns(true, SequenceStore.Reply::taken)
        .returns(104L, SequenceStore.Reply::after);
    assertThat(take(1).taken()).isFalse();
  }

  @Test
  void anAdjoiningRangeExtendsAndAnyOtherIsJumpedTo() {
    install(0, 10);
    install(10, 20);
    assertThat(take(15))
        .returns(true, SequenceStore.Reply::taken)
        .returns(0L, SequenceStore.Reply::after);

    install(50, 60);
    assertThat(take(1).after()).isEqualTo(50);
  }

  @Test
  void aReplayedOrLateInstallChangesNothing() {
    install(50, 60);
    take(3);
    install(50, 60);
    install(10, 20);

    assertThat(take(1))
        .returns(53L, SequenceStore.Reply::after)
        .returns(60L, SequenceStore.Reply::end);
  }

  @Test
  void aNewMasterHoldsNoRangeAndTakesNoneThatWasFetchedForTheOld() {
    install(0, 10);
    String old = take(1).generation();
    failOver();
    store().install(counter, old, new CounterRange(10, 20));
    SequenceStore.Reply first = take(1);
    store().install(counter, old, new CounterRange(10, 20));

    assertThat(first.generation()).isNotEqualTo(old);
    assertThat(first.taken()).isFalse();
    assertThat(take(1).taken()).isFalse();
  }

  @Test
  void skipsToTheFloor() {
    install(0, 100);

    assertThat(store().take(counter, 40, 1, 0, "a", true).after()).isEqualTo(40);
    assertThat(store().take(counter, 7, 1, 0, "a", true).after()).isEqualTo(41);
    assertThat(store().take(counter, 100, 1, 0, "a", true).taken()).isFalse();
  }

  @Test
  void oneClientAtATimeHasTheTurnToFetch() {
    install(0, 10);

    assertThat(store().take(counter, 0, 5, 5, "a", true).fetch()).isFalse();
    assertThat(store().take(counter, 0, 9, 5, "a", false).fetch()).isFalse();
    assertThat(store().take(counter, 0, 1, 5, "b", true).fetch()).isTrue();
    assertThat(store().take(counter, 0, 1, 5, "a", true).fetch()).isFalse();
    assertThat(store().take(counter, 0, 1, 5, "b", true).fetch()).isTrue();
    install(10, 11);
    assertThat(store().take(counter, 0, 1, 5, "a", true).fetch()).isTrue();
  }

  @Test
  void isExactUpToTheLargestLong() {
    install(201605131024011014L, 201605131024011015L);
    assertThat(take(1))
        .returns(true, SequenceStore.Reply::taken)
        .returns(201605131024011014L, SequenceStore.Reply::after);
    assertThat(take(1).taken()).isFalse();

    install(Long.MAX_VALUE - 1, Long.MAX_VALUE);
    assertThat(take(2).taken()).isFalse();
    assertThat(take(1))
        .returns(true, SequenceStore.Reply::taken)
        .returns(Long.MAX_VALUE - 1, SequenceStore.Reply::after);
    assertThat(take(1).taken()).isFalse();
  }
}
