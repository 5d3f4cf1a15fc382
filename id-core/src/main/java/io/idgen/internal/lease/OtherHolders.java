package io.idgen.internal.lease;

import io.idgen.IdSetupException;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotRecord;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the other live holders of a pool mean for one holder. */
final class OtherHolders {

  private static final int MOST_LISTED = 20;

  private final LeaseSettings settings;
  private final PoolState pool;
  private SlotSet open;
  private @Nullable IdSetupException conflict;

  /** Takes a reading of the whole pool. */
  OtherHolders(LeaseSettings settings, PoolState pool, String owner) {
    this.settings = settings;
    this.pool = pool;
    open = settings.slots();
    Map<String, String> hostByTerms = new HashMap<>();
    for (SlotRecord record : pool.records().values()) {
      if (record.isLiveAt(pool.now()) && !record.owner().equals(owner)) {
        hostByTerms.putIfAbsent(record.terms(), record.host());
      }
    }
    hostByTerms.forEach((terms, host) -> consider(Terms.decode(terms), host));
  }

  /** Returns the holder's slots without those that another holder excludes. */
  SlotSet open() {
    return open;
  }

  /** Returns why a newcomer must not join these holders, if there is a reason. */
  @Nullable IdSetupException conflict() {
    return conflict;
  }

  /** Returns the records of the open slots. */
  Map<Integer, SlotRecord> recordsOfOpenSlots() {
    Map<Integer, SlotRecord> records = new HashMap<>(pool.records());
    records.keySet().removeIf(slot -> !open.contains(slot));
    return records;
  }

  /** Returns the error for a pool in which no open slot is free. */
  IdSetupException full() {
    String prefix = settings.propertyPrefix();
    if (open.size() == 0) {
      return new IdSetupException(
          "In pool '%s', running instances exclude all of the slots %s that this one may take."
              .formatted(settings.pool(), settings.slots()),
          "Change %1$s.datacenter-id or %1$s.worker-id, or their %1$s.excluded-slots."
              .formatted(prefix));
    }
    String holders =
        recordsOfOpenSlots().entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .limit(MOST_LISTED)
            .map(entry -> "slot " + entry.getKey() + " by " + describe(entry.getValue()))
            .collect(Collectors.joining(", "));
    return new IdSetupException(
        "Pool '%s' is full: each of the %s slot(s) open to this instance is held: %s%s."
            .formatted(
                settings.pool(), open.size(), holders, open.size() > MOST_LISTED ? ", ..." : ""),
        ("Stop an instance, or open more slots with %1$s.worker-id, %1$s.datacenter-id,"
                + " %1$s.excluded-slots or, for a new pool, %1$s.worker-bits.")
            .formatted(prefix));
  }

  /** A record that was written while the store's clock was ahead outlives its holder. */
  private String describe(SlotRecord record) {
    boolean unusual = record.until() > pool.now() + LeaseRules.HORIZON + LeaseRules.MARGIN;
    return record.host() + (unusual ? " until " + Instant.ofEpochMilli(record.until()) : "");
  }

  private void consider(Terms theirs, String host) {
    Terms mine = settings.terms();
    if (!theirs.layout().equals(mine.layout())) {
      conflict =
          new IdSetupException(
              ("In pool '%s', %s uses the layout %s, but this instance uses %s (bits of"
                      + " time/datacenter/worker/sequence@epoch). Their IDs could collide.")
                  .formatted(settings.pool(), host, theirs.layout(), mine.layout()),
              ("Give %s the same preset, bits and epoch everywhere. Applications that share no"
                      + " table can use another idgen.namespace instead.")
                  .formatted(settings.propertyPrefix()));
      return;
    }
    open = open.without(theirs.excluded());
    if (theirs.pinsDatacenter() && !mine.pinsDatacenter()) {
      conflict =
          new IdSetupException(
              ("In pool '%s', %s keeps to one datacenter, but this instance does not and could"
                      + " take a slot of another region.")
                  .formatted(settings.pool(), host),
              "Set %s.datacenter-id here, too.".formatted(settings.propertyPrefix()));
    }
  }
}
