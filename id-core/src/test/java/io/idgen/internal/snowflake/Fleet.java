package io.idgen.internal.snowflake;

import io.idgen.snowflake.DecodedId;
import io.idgen.support.StoreKey;
import io.idgen.testing.FakeLeaseServer;
import io.idgen.testing.FakeLeaseServer.Sabotage;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.FakeWorld.FakeProcess;
import io.idgen.testing.SnowflakeSetup;
import java.util.function.UnaryOperator;

/** Generators that share a fake store and a fake time. */
final class Fleet {

  record Node(LeasedSnowflake generator, FakeProcess process, FakeNetwork network) {

    DecodedId next() {
      return generator.layout().decode(generator.nextId());
    }

    long nextMillis() {
      return next().time().toEpochMilli();
    }

    int slotsHeld() {
      return generator.status().lease().slots().size();
    }
  }

  final FakeWorld world = new FakeWorld(42);
  final FakeLeaseServer server = new FakeLeaseServer(world, Sabotage.NONE);

  Node start() {
    return start(settings -> settings);
  }

  Node start(UnaryOperator<SnowflakeSetup> setup) {
    FakeProcess process = world.newProcess();
    FakeNetwork network = new FakeNetwork(world);
    LeasedSnowflake generator =
        setup
            .apply(new SnowflakeSetup(new StoreKey("test", "default")))
            .start(server.over(network), process);
    return new Node(generator, process, network);
  }
}
