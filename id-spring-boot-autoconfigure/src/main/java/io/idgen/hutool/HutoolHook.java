package io.idgen.hutool;

import cn.hutool.core.lang.Singleton;
import cn.hutool.core.lang.Snowflake;
import io.idgen.IdGenerator;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.autoconfigure.StaticHook;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;

/**
 * Replaces Hutool's shared {@link Snowflake}. Those made with explicit worker IDs stay Hutool's.
 */
final class HutoolHook extends StaticHook implements SmartInitializingSingleton {

  private final LazyBean<IdGenerator> generator;

  HutoolHook(BeanFactory beans) {
    generator = new LazyBean<>(beans, IdGenerator.class);
  }

  @Override
  protected void install() {
    Singleton.put(Snowflake.class.getName(), new LeasedSnowflake(generator));
  }

  @Override
  public void afterSingletonsInstantiated() {
    IdGenerator unused = generator.get();
  }

  @SuppressWarnings("serial") // A lease belongs to its process and must not be copied out of it.
  private static final class LeasedSnowflake extends Snowflake {

    private final LazyBean<IdGenerator> generator;

    LeasedSnowflake(LazyBean<IdGenerator> generator) {
      super(0, 0); // The constructor without arguments scans the network cards.
      this.generator = generator;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Uses none of the inherited state.
    public long nextId() {
      return generator.get().nextId();
    }

    @Override
    public long getWorkerId(long id) {
      return decode(id).workerId();
    }

    @Override
    public long getDataCenterId(long id) {
      return decode(id).datacenterId();
    }

    @Override
    public long getGenerateDateTime(long id) {
      return decode(id).time().toEpochMilli();
    }

    private DecodedId decode(long id) {
      SnowflakeLayout layout =
          generator.get() instanceof SnowflakeGenerator ours
              ? ours.layout()
              : SnowflakeLayout.CLASSIC;
      return layout.decode(id);
    }
  }
}
