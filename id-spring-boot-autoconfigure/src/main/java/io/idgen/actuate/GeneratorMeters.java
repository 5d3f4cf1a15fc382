package io.idgen.actuate;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.IdGenerators;
import io.idgen.internal.counter.Counter;
import io.idgen.snowflake.SnowflakeGenerator;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import java.util.function.ToDoubleFunction;

/**
 * One generator's meters. They read its status when scraped, so issuing an ID touches none.
 *
 * @param generator the bean itself, because Micrometer holds the object that it measures weakly
 */
record GeneratorMeters<T>(MeterRegistry registry, T generator, String name, String type) {
  private enum Meter {
    AVAILABLE("idgen.available", "1 while the generator can issue IDs, else 0"),
    ISSUED("idgen.issued", "IDs given out by this process"),
    RESERVE("idgen.reserve", "IDs that can still be given out without the store"),
    STORE_FAILURES("idgen.store.failures", "Renewals and other calls to a store that failed"),
    DATA_LOSSES("idgen.store.losses", "Times that a store was found to have lost data"),
    RENEWALS("idgen.lease.renewals", "Renewals of the lease that succeeded"),
    SLOTS("idgen.lease.slots", "Slots held when the store last answered"),
    LAG("idgen.lag", "How far timestamps are behind the store's clock; negative when ahead"),
    FETCHES("idgen.counter.fetches", "Ranges fetched from the counter store");

    private final String id;
    private final String description;

    Meter(String id, String description) {
      this.id = id;
      this.description = description;
    }
  }

  static void bind(IdGenerators generators, MeterRegistry registry) {
    generators
        .ofType(SnowflakeGenerator.class)
        .forEach(
            (name, one) -> bindSnowflake(new GeneratorMeters<>(registry, one, name, "snowflake")));
    generators
        .ofType(Counter.class)
        .forEach((name, one) ->
            bindCounter(new GeneratorMeters<>(registry, one, name, one.status().type())));
  }

  private static void bindSnowflake(GeneratorMeters<SnowflakeGenerator> meters) {
    meters.gauge(Meter.AVAILABLE, one -> one.status().available() ? 1 : 0);
    meters.count(Meter.ISSUED, one -> one.status().issued());
    meters.gauge(Meter.RESERVE, one -> one.status().reserveIds());
    meters.count(Meter.STORE_FAILURES, one -> one.status().lease().failures());
    meters.count(Meter.DATA_LOSSES, one -> one.status().lease().dataLosses());
    meters.count(Meter.RENEWALS, one -> one.status().lease().renewals());
    meters.gauge(Meter.SLOTS, one -> one.status().lease().slots().size());
    meters.millis(Meter.LAG, one -> one.status().lagMillis());
  }

  private static void bindCounter(GeneratorMeters<Counter> meters) {
    meters.gauge(Meter.AVAILABLE, one -> one.status().available() ? 1 : 0);
    meters.count(Meter.ISSUED, one -> one.status().issued());
    meters.gauge(Meter.RESERVE, one -> one.status().reserveIds());
    meters.count(Meter.STORE_FAILURES, one -> one.status().failures());
    meters.count(Meter.DATA_LOSSES, one -> one.status().dataLosses());
    meters.count(Meter.FETCHES, one -> one.status().fetches());
  }

  private void gauge(Meter meter, ToDoubleFunction<T> value) {
    Gauge.builder(meter.id, generator, value)
        .description(meter.description)
        .tags("generator", name, "type", type)
        .register(registry);
  }

  private void millis(Meter meter, ToDoubleFunction<T> value) {
    TimeGauge.builder(meter.id, generator, MILLISECONDS, value)
        .description(meter.description)
        .tags("generator", name, "type", type)
        .register(registry);
  }

  private void count(Meter meter, ToDoubleFunction<T> value) {
    FunctionCounter.builder(meter.id, generator, value)
        .description(meter.description)
        .tags("generator", name, "type", type)
        .register(registry);
  }
}
