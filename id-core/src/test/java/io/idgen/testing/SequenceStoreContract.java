package io.idgen.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What a store that counts inside granted ranges must do. */
public abstract class SequenceStoreContract {

  private static final long NO_LIMIT = Long.MAX_VALUE;
  private static final SequenceStore.Client A = new SequenceStore.Client("a", "1");
  private static final SequenceStore.Client B = new SequenceStore.Client("b", "1");
  private static final SequenceStore.Client STRANGER = new SequenceStore.Client("c", "11");

  protected final StoreKey counter = new StoreKey("contract", "s" + UUID.randomUUID());

  protected abstract SequenceStore store();

  /** Leaves the counter's data as it is, but under another master. */
  protected abstract void failOver();

  private SequenceStore.Reply take(long width) {
    return store().take(counter, 0, width, NO_LIMIT, 0, A, true);
  }

  private void install(long after, long last) {
    store().install(counter, take(0).generation(), new CounterRange(after, last), A);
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
    store().install(counter, old, new CounterRange(10, 20), A);
    SequenceStore.Reply first = take(1);
    store().install(counter, old, new CounterRange(10, 20), A);

    assertThat(first.generation()).isNotEqualTo(old);
    assertThat(first.taken()).isFalse();
    assertThat(take(1).taken()).isFalse();
  }

  @Test
  void skipsToTheFloor() {
    install(0, 100);

    assertThat(store().take(counter, 40, 1, NO_LIMIT, 0, A, true).after()).isEqualTo(40);
    assertThat(store().take(counter, 7, 1, NO_LIMIT, 0, A, true).after()).isEqualTo(41);
    assertThat(store().take(counter, 100, 1, NO_LIMIT, 0, A, true).taken()).isFalse();
  }

  @Test
  void oneClientAtATimeHasTheTurnToFetch() {
    install(0, 10);

    assertThat(store().take(counter, 0, 5, NO_LIMIT, 5, A, true).fetch()).isFalse();
    assertThat(store().take(counter, 0, 9, NO_LIMIT, 5, A, false).fetch()).isFalse();
    assertThat(store().take(counter, 0, 1, NO_LIMIT, 5, B, true).fetch()).isTrue();
    assertThat(store().take(counter, 0, 1, NO_LIMIT, 5, A, true).fetch()).isFalse();
    assertThat(store().take(counter, 0, 1, NO_LIMIT, 5, B, true).fetch()).isTrue();
    install(10, 11);
    assertThat(store().take(counter, 0, 1, NO_LIMIT, 5, A, true).fetch()).isTrue();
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

  @Test
  void takesNothingAboveTheLimitAndGivesNoTurnForThat() {
    install(0, 100);

    assertThat(store().take(counter, 0, 5, 5, 1, A, true).taken()).isTrue();
    assertThat(store().take(counter, 0, 1, 5, 1, A, true))
        .returns(false, SequenceStore.Reply::taken)
        .returns(false, SequenceStore.Reply::fetch);
  }

  @Test
  void anotherDurableStoreCountsOnlyFromItsOwnFirstRangeOn() {
    install(0, 100);
    SequenceStore.Reply first = store().take(counter, 0, 1, NO_LIMIT, 0, STRANGER, true);
    assertThat(first.taken()).isFalse();
    assertThat(first.fetch()).isTrue();

    store().install(counter, first.generation(), new CounterRange(100, 200), STRANGER);

    assertThat(store().take(counter, 0, 1, NO_LIMIT, 0, STRANGER, true).after()).isEqualTo(100);
    assertThat(take(1))
        .returns(true, SequenceStore.Reply::taken)
        .returns(101L, SequenceStore.Reply::after);
  }

  @Test
  void aNewGenerationTellsWhatItFound() {
    install(0, 100);
    take(7);
    failOver();

    assertThat(take(1))
        .returns(7L, SequenceStore.Reply::inherited)
        .returns(100L, SequenceStore.Reply::mark);
  }

  @Test
  void noNumberIsGrantedTwiceInWhateverOrderRangesAreClaimed() {
    SplittableRandom random = new SplittableRandom(1);
    Set<Long> granted = new HashSet<>();
    long mark = 0;
    for (int i = 0; i < 300; i++) {
      long after = Math.max(0, mark + random.nextInt(-20, 8));
      long last = after + random.nextInt(4);
      SequenceStore.Claim claim = store().claim(counter, new CounterRange(after, last));

      assertThat(claim.mark()).isEqualTo(mark);
      assertThat(claim.granted() || after < mark).as("a range above the mark is granted").isTrue();
      for (long number = after + 1; claim.granted() && number <= last; number++) {
        assertThat(granted.add(number)).as("%s is new", number).isTrue();
      }
      mark = claim.granted() ? Math.max(mark, last) : mark;
    }
  }

  @Test
  void aRangeThatWasOvertakenIsGrantedOnce() {
    long base = 201605131024011010L;

    assertThat(claim(base + 2, base + 3)).isTrue();
    assertThat(claim(base + 1, base + 2)).isTrue();
    assertThat(claim(base + 1, base + 2)).isFalse();
    assertThat(claim(base, base + 1)).isTrue();
  }

  @Test
  void claimsAndInstalledRangesKeepApart() {
    install(0, 10);

    assertThat(claim(5, 15)).isFalse();
    assertThat(claim(20, 30)).isTrue();
    assertThat(take(11))
        .returns(false, SequenceStore.Reply::taken)
        .returns(30L, SequenceStore.Reply::mark);
  }

  @Test
  void aRangeIsInstalledOnlyIfNoPartOfItIsClaimed() {
    assertThat(claim(0, 1)).isTrue();
    install(0, 10);
    assertThat(take(1).taken()).isFalse();

    assertThat(claim(10, 11)).isTrue();
    install(1, 10);
    assertThat(take(1).after()).isOne();
    assertThat(claim(5, 6)).isFalse();
  }

  private boolean claim(long after, long last) {
    return store().claim(counter, new CounterRange(after, last)).granted();
  }
}
