package io.idgen.internal.lease;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Platform;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One owner token's life in a pool: it picks slots, claims and renews them, and collects the
 * grants.
 *
 * <p>One thread at a time takes steps; any thread may read the results. A grant is published only
 * after the store has shown a record of it under this token.
 */
final class Holder {

  /** How a step ended. */
  enum Outcome {
    /** A slot is held. */
    HELD,
    /** A race was lost, or the store has no tick to grant yet: ask again in a moment. */
    AGAIN,
    /** Others hold all open slots. */
    FULL
  }

  private static final int LONGEST_LABEL = 100;

  /** Newcomers check the terms, but cannot see records that a jump of the clock has expired. */
  private static final int READ_ALL_EVERY = 30;

  private final LeaseSettings settings;
  private final PoolClient client;
  private final LeaseMonitor monitor;
  private final String owner;
  private final String terms;
  private final String label;

  /**
   * The slots to renew, oldest first. A slot is listed before its write is sent and stays until a
   * reading shows it lost, because a write that seems to fail may have been applied.
   */
  private final List<Integer> claimed = new ArrayList<>();

  private final PoolMemory memory;

  /** The store's clock is known to have reached this time. Below it, no new tick can be granted. */
  private long blockedUntil;

  private long renewals;

  private @Nullable OtherHolders others;
  private volatile Grants grants = Grants.EMPTY;
  private volatile List<Integer> held = List.of();

  Holder(LeaseSettings settings, PoolClient client, Platform platform, LeaseMonitor monitor) {
    this.settings = settings;
    this.client = client;
    this.monitor = monitor;
    owner = platform.newToken();
    memory = new PoolMemory(owner);
    terms = settings.terms().encode();
    String printable = platform.processName().replaceAll("[^ -~]", "?");
    label = printable.substring(0, Math.min(printable.length(), LONGEST_LABEL));
  }

  PoolClient client() {
    return client;
  }

  boolean owns(@Nullable SlotRecord record) {
    return record != null && record.owner().equals(owner);
  }

  Grants grants() {
    return grants;
  }

  /** Returns the slots that were this holder's at its last step. */
  List<Integer> held() {
    return held;
  }

  /** Returns the other holders as of the last reading of the whole pool. */
  OtherHolders others() {
    return Objects.requireNonNull(others);
  }

  /**
   * Takes the step for a newcomer, which looks at the pool before and after: two newcomers with
   * different terms may both have found it empty.
   *
   * @throws IdSetupException if its terms conflict with those of a live holder
   */
  Outcome join() {
    Outcome outcome = claim(checkTerms(), 1);
    if (outcome == Outcome.HELD) {
      checkTerms();
    }
    return outcome;
  }

  /** Renews what is held and claims more, up to {@code wanted} slots. */
  Outcome renew(int wanted) {
    if (claimed.size() > wanted) {
      claimed.subList(wanted, claimed.size()).clear();
    }
    if (claimed.size() >= wanted && ++renewals % READ_ALL_EVERY != 0) {
      PoolState pool = read(Set.copyOf(claimed));
      if (claimed.stream().allMatch(slot -> LeaseRules.holds(pool, slot, owner))) {
        return extend(pool);
      }
    }
    PoolState pool = readAll();
    monitor.conflict(others().conflict());
    return claim(pool, wanted);
  }

  /** Returns the time on the store's clock before which it can grant this holder no tick. */
  long blockedUntil() {
    return blockedUntil;
  }

  /** Returns the error for a store that answers, but grants no tick. */
  IdSetupException noTick(String storeName, long now) {
    if (blockedUntil <= now) {
      return new IdSetupException(
          storeName + " answers, but grants no tick.",
          "Check that its clock was not set back, and that it does not keep losing its data.");
    }
    return new IdSetupException(
        ("%s grants no tick of pool '%s' until %s. Its clock now shows %s, but had reached that"
                + " later time before, and grants from then may still be in use.")
            .formatted(
                storeName,
                settings.pool(),
                Instant.ofEpochMilli(blockedUntil),
                Instant.ofEpochMilli(now)),
        "Wait until then, or correct its clock if that is behind.");
  }

  private PoolState checkTerms() {
    PoolState pool = readAll();
    IdSetupException conflict = others().conflict();
    if (conflict != null) {
      throw conflict;
    }
    return pool;
  }

  private PoolState readAll() {
    PoolState pool = read(Set.of());
    others = new OtherHolders(settings, pool, owner);
    return pool;
  }

  private PoolState read(Set<Integer> slots) {
    PoolState pool = client.read(slots);
    if (memory.update(pool, slots)) {
      monitor.dataLost();
    }
    return pool;
  }

  private Outcome claim(PoolState pool, int wanted) {
    SlotSet open = others().open();
    claimed.removeIf(slot ->
        !LeaseRules.holds(pool, slot, owner)
            && !(open.contains(slot) && LeaseRules.mayTake(pool, slot, owner)));
    // Slots that were dropped when demand fell are still granted for some seconds. Claiming others
    // beside them would exceed max-slots.
    for (int slot : pool.records().keySet()) {
      if (claimed.size() < wanted
          && LeaseRules.holds(pool, slot, owner)
          && !claimed.contains(slot)) {
        claimed.add(slot);
      }
    }
    int[] free =
        open.stream()
            .filter(slot -> LeaseRules.mayTake(pool, slot, owner) && !claimed.contains(slot))
            .toArray();
    // A first slot is always taken; more only while over half of the open ones stay free.
    int spare = Math.max(free.length - open.size() / 2 - 1, claimed.isEmpty() ? 1 : 0);
    int count = Math.min(Math.min(wanted - claimed.size(), spare), free.length);
    if (count > 0) {
      // Counting among the free slots alone keeps newcomers apart even when few are left.
      int first = Math.floorMod(client.nextCursor(), free.length);
      for (int i = 0; i < count; i++) {
        claimed.add(free[(first + i) % free.length]);
      }
    }
    return extend(pool);
  }

  private Outcome extend(PoolState pool) {
    List<SlotChange> changes = new ArrayList<>();
    List<Integer> usable = new ArrayList<>();
    blockedUntil = pool.since();
    for (int slot : claimed) {
      SlotRecord record = pool.records().get(slot);
      boolean granted = record != null && owns(record) && collect(slot, record, pool);
      Long since = memory.since(pool, slot);
      SlotChange change =
          since == null
              ? LeaseRules.claimEmpty(pool, slot, owner, terms, label)
              : LeaseRules.extend(pool, since, slot, owner, terms, label);
      if (change != null) {
        changes.add(change);
      } else if (granted && LeaseRules.holds(pool, slot, owner)) {
        usable.add(slot);
      }
      blockedUntil = Math.max(blockedUntil, since == null ? 0 : since);
      if (record != null) {
        blockedUntil =
            Math.max(blockedUntil, record.until() - LeaseRules.HORIZON - LeaseRules.MARGIN);
      }
    }
    Set<Integer> written =
        changes.isEmpty() ? Set.of() : client.compareAndSet(pool.since(), changes);
    for (SlotChange change : changes) {
      if (written.contains(change.slot())) {
        memory.acknowledged(change.slot(), change.replacement());
        if (collect(change.slot(), change.replacement(), pool)) {
          usable.add(change.slot());
        }
      }
    }
    held = List.copyOf(usable);
    if (claimed.isEmpty()) {
      return Outcome.FULL;
    }
    boolean blocked = written.isEmpty() && blockedUntil > pool.now() + LeaseRules.MARGIN;
    return usable.isEmpty() || blocked ? Outcome.AGAIN : Outcome.HELD;
  }

  /** Adds a record of this holder's to its grants, and returns whether it grants any tick. */
  private boolean collect(int slot, SlotRecord record, PoolState pool) {
    if (record.from() == record.until()) {
      return false;
    }
    grants = grants.with(slot, record, pool.now());
    return true;
  }
}
