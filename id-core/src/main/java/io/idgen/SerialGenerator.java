package io.idgen;

/** Gives serial numbers such as {@code ORD20270102000042}, in order across all processes. */
public interface SerialGenerator {

  /**
   * Returns a new serial number.
   *
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  String next();
}
