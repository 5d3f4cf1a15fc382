package io.idgen.snowflake;

import io.idgen.Digits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a Snowflake generator. They are checked when a generator is made from them. */
public final class SnowflakeSettings {

  /**
   * Layout to start from: "classic" is that of MyBatis-Plus, Hutool and Leaf; "js-safe" has 53
   * bits.
   */
  private Preset preset = Preset.CLASSIC;

  /**
   * Time that a timestamp of 0 stands for: epoch milliseconds, an ISO instant, or an ISO date in
   * UTC.
   */
  private @Nullable String epoch;

  /** Bits for the datacenter. With js-safe, the default is 0. */
  private @Nullable Integer datacenterBits;

  /** Bits for the worker; with the datacenter bits, at most 16. With js-safe, the default is 7. */
  private @Nullable Integer workerBits;

  /**
   * Bits for the sequence, at most 24. The timestamp takes the remaining bits. With js-safe, the
   * default is 5.
   */
  private @Nullable Integer sequenceBits;

  /** Lease only within this datacenter. Set it when each region has a store of its own. */
  private @Nullable Integer datacenterId;

  /** With datacenter-id, lease exactly this slot. */
  private @Nullable Integer workerId;

  /** Slots to leave to other generators, such as 0-31,100. */
  private List<String> excludedSlots = new ArrayList<>();

  /** Most slots to lease under sustained demand, from 1 to 1024. */
  private @Nullable Integer maxSlots;

  /**
   * Throw rather than issue a timestamp older than this. By default, timestamps may lag while the
   * store is down.
   */
  private @Nullable Duration maxLag;

  /** Low bits that nextId(shardKey) takes from the key, at most sequence-bits. */
  private @Nullable Integer shardBits;

  /** Text form that nextIdString() writes: decimal, base32 or base62. */
  private Digits format = Digits.DECIMAL;

  /** Text before each ID that nextIdString() writes. */
  private String prefix = "";

  public Preset getPreset() {
    return preset;
  }

  public void setPreset(Preset preset) {
    this.preset = preset;
  }

  public @Nullable String getEpoch() {
    return epoch;
  }

  public void setEpoch(@Nullable String epoch) {
    this.epoch = epoch;
  }

  public @Nullable Integer getDatacenterBits() {
    return datacenterBits;
  }

  public void setDatacenterBits(@Nullable Integer datacenterBits) {
    this.datacenterBits = datacenterBits;
  }

  public @Nullable Integer getWorkerBits() {
    return workerBits;
  }

  public void setWorkerBits(@Nullable Integer workerBits) {
    this.workerBits = workerBits;
  }

  public @Nullable Integer getSequenceBits() {
    return sequenceBits;
  }

  public void setSequenceBits(@Nullable Integer sequenceBits) {
    this.sequenceBits = sequenceBits;
  }

  public @Nullable Integer getDatacenterId() {
    return datacenterId;
  }

  public void setDatacenterId(@Nullable Integer datacenterId) {
    this.datacenterId = datacenterId;
  }

  public @Nullable Integer getWorkerId() {
    return workerId;
  }

  public void setWorkerId(@Nullable Integer workerId) {
    this.workerId = workerId;
  }

  public List<String> getExcludedSlots() {
    return excludedSlots;
  }

  public void setExcludedSlots(List<String> excludedSlots) {
    this.excludedSlots = excludedSlots;
  }

  public @Nullable Integer getMaxSlots() {
    return maxSlots;
  }

  public void setMaxSlots(@Nullable Integer maxSlots) {
    this.maxSlots = maxSlots;
  }

  public @Nullable Duration getMaxLag() {
    return maxLag;
  }

  public void setMaxLag(@Nullable Duration maxLag) {
    this.maxLag = maxLag;
  }

  public @Nullable Integer getShardBits() {
    return shardBits;
  }

  public void setShardBits(@Nullable Integer shardBits) {
    this.shardBits = shardBits;
  }

  public Digits getFormat() {
    return format;
  }

  public void setFormat(Digits format) {
    this.format = format;
  }

  public String getPrefix() {
    return prefix;
  }

  public void setPrefix(String prefix) {
    this.prefix = prefix;
  }

  /** A layout to start from. */
  public enum Preset {
    CLASSIC,
    JS_SAFE
  }
}
