package io.idgen.testing;

import io.idgen.counter.CounterSettings;
import io.idgen.counter.CounterStore;
import io.idgen.counter.RangeSettings;
import io.idgen.counter.SerialSettings;
import io.idgen.internal.counter.CounterStores;
import io.idgen.internal.counter.SegmentGenerator;
import io.idgen.internal.counter.SequenceGenerator;
import io.idgen.internal.counter.SerialNumberGenerator;
import io.idgen.internal.support.Platform;
import io.idgen.support.StoreKey;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.function.Consumer;

/** Sets up a counter on any platform in one expression. */
public final class CounterSetup {

  private final StoreKey key;
  private final CounterSettings numbers = new CounterSettings();
  private final SerialSettings serial = new SerialSettings();

  public CounterSetup(StoreKey key) {
    this.key = key;
  }

  public CounterSetup with(Consumer<RangeSettings> change) {
    change.accept(numbers);
    change.accept(serial);
    return this;
  }

  public CounterSetup start(long first) {
    return with(s -> s.setStart(first));
  }

  public CounterSetup steps(Long step, Long maxStep) {
    return with(s -> s.setStep(step)).with(s -> s.setMaxStep(maxStep));
  }

  public CounterSetup offsetAndStride(int offset, int stride) {
    return with(s -> s.setOffset(offset)).with(s -> s.setStride(stride));
  }

  /** Sets how a serial is written. */
  public CounterSetup written(
      String prefix, String pattern, int width, ZoneId zone, boolean widen) {
    serial.setPrefix(prefix);
    serial.setDatePattern(pattern);
    serial.setWidth(width);
    serial.setZone(zone.getId());
    serial.setOverflow(widen ? SerialSettings.Overflow.WIDEN : SerialSettings.Overflow.FAIL);
    return this;
  }

  public CounterSetup scramble(boolean on) {
    serial.setScramble(on);
    return this;
  }

  /** Returns a segment that is not yet started. */
  public SegmentGenerator segment(CounterStore store, Platform platform) {
    return segment(new CounterStores(store, null), platform);
  }

  /** Returns a segment that is not yet started. */
  public SegmentGenerator segment(CounterStores stores, Platform platform) {
    return new SegmentGenerator(key, numbers, stores, platform);
  }

  public SequenceGenerator sequence(CounterStores stores, Platform platform) {
    SequenceGenerator generator = new SequenceGenerator(key, numbers, stores, platform);
    generator.start();
    return generator;
  }

  public SerialNumberGenerator serial(
      InstantSource clock, CounterStores stores, Platform platform) {
    var generator = new SerialNumberGenerator(key, serial, clock, stores, platform);
    generator.start();
    return generator;
  }
}
