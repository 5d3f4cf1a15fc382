package io.idgen.benchmarks;

import java.util.HashMap;
import java.util.Map;

/**
 * What JMH found for one benchmark method with one parameter.
 *
 * @param method the method's name
 * @param parameter the value of its one parameter, or the empty string
 * @param perSecond IDs, rows or requests a second, by number of threads
 * @param tailMicros the 99.9th percentile of a call's duration, by number of threads
 * @param bytes what one call allocates
 */
record Figure(
    String method,
    String parameter,
    Map<Integer, Double> perSecond,
    Map<Integer, Double> tailMicros,
    double bytes) {

  /** Returns a figure that has yet to be given its rates. */
  static Figure named(String method) {
    return new Figure(method, "", new HashMap<>(), new HashMap<>(), 0);
  }

  boolean isOurs() {
    return method.startsWith("idgen");
  }

  boolean isPeer() {
    return !isOurs() && !method.startsWith("limit");
  }

  /** Returns 0 if it was not measured with this many threads. */
  double at(int threads) {
    return perSecond.getOrDefault(threads, 0.0);
  }

  String label() {
    return parameter.isEmpty() ? method : method + "(" + parameter + ")";
  }
}
