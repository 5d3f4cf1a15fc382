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
 */
record Report(Map<String, Map<String, Object>> byGenerator) {

  private static final String AVAILABLE = "available";

  private static final String STORE_FAILING = "storeFailing";
  private static final String STALLED = "renewalStalled";

  static Report of(IdGenerators generators) {
    Map<String, Map<String, Object>> details = new TreeMap<>();
    generators
        .ofType(SnowflakeGenerator.class)
        .forEach((name, snowflake) -> details.put(name, details(snowflake.status())));
    generators
        .ofType(Counter.class)
        .forEach((name, counter) -> details.put(name, details(counter.status())));
    return new Report(details);
  }

  /**
   * Returns the health status: UP while every generator can issue and no renewal has stalled. While
   * the lease store fails, renewals that wait their turn behind others' deadlines do not count as
   * stalled.
   */
  String status() {
    boolean leaseStoreFails =
        byGenerator.values().stream()
            .anyMatch(one -> is(one, STALLED, false) && is(one, STORE_FAILING, true));
    boolean stalled = any(STALLED, true) && !leaseStoreFails;
    return any(AVAILABLE, false) || stalled ? "DOWN" : "UP";
  }

  private boolean any(String detail, Boolean value) {
    return byGenerator.values().stream().anyMatch(one -> is(one, detail, value));
  }

  private static boolean is(Map<String, Object> details, String name, Boolean value) {
    return value.equals(details.get(name));
  }

  private static Map<String, Object> details(SnowflakeStatus status) {
    LeaseStatus lease = status.lease();
    Map<String, Object> details =
        common("snowflake", status.available(), lease.problem() != null, status.reserveIds());
    details.put("slots", lease.slots());
    details.put(STALLED, lease.stalled());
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
    details.put(AVAILABLE, available);
    details.put(STORE_FAILING, storeFailing);
    details.put("reserveIds", reserveIds);
    return details;
  }
}
