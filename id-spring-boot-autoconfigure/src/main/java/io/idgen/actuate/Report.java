package io.idgen.actuate;

import io.idgen.IdGenerators;
import io.idgen.internal.counter.Counter;
import io.idgen.internal.counter.CounterStatus;
import io.idgen.lease.LeaseStatus;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * How all generators are doing, in values that any JSON mapper writes alike. Making one calls no
 * store. It says that a store is failing but not why: a driver's message can hold a password.
 *
 * @param status the health status: UP while every generator can issue and no renewal has stalled.
 *     While the lease store fails, renewals that wait their turn behind others' deadlines do not
 *     count as stalled.
 */
record Report(String status, Map<String, Map<String, Object>> byGenerator) {
  static Report of(IdGenerators generators) {
    Map<String, Map<String, Object>> details = new TreeMap<>();
    boolean available = true;
    boolean stalled = false;
    boolean leaseStoreFails = false;
    for (var entry : generators.ofType(SnowflakeGenerator.class).entrySet()) {
      SnowflakeStatus status = entry.getValue().status();
      details.put(entry.getKey(), details(status));
      available &= status.available();
      stalled |= status.lease().stalled();
      leaseStoreFails |= !status.lease().stalled() && status.lease().problem() != null;
    }
    for (var entry : generators.ofType(Counter.class).entrySet()) {
      CounterStatus status = entry.getValue().status();
      details.put(entry.getKey(), details(status));
      available &= status.available();
    }
    return new Report(available && (!stalled || leaseStoreFails) ? "UP" : "DOWN", details);
  }

  private static Map<String, Object> details(SnowflakeStatus status) {
    LeaseStatus lease = status.lease();
    Map<String, Object> details =
        common("snowflake", status.available(), lease.problem() != null, status.reserveIds());
    details.put("slots", lease.slots());
    details.put("renewalStalled", lease.stalled());
    details.put("lagMillis", status.lagMillis());
    if (lease.lastRenewal() != null) {
      details.put("lastRenewal", lease.lastRenewal().toString());
    }
    return details;
  }

  private static Map<String, Object> details(CounterStatus status) {
    return common(status.type(), status.available(), status.problem() != null, status.reserveIds());
  }

  private static Map<String, Object> common(
      String type, boolean available, boolean storeFailing, long reserveIds) {
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("type", type);
    details.put("available", available);
    details.put("storeFailing", storeFailing);
    details.put("reserveIds", reserveIds);
    return details;
  }
}
