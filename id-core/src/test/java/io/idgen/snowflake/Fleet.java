package io.idgen.snowflake;

import io.idgen.support.StoreKey;
import io.idgen.testing.FakeLeaseServer;
import io.idgen.testing.FakeLeaseServer.Sabotage;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.FakeWorld.FakeHost;
import java.util.function.UnaryOperator;

/** Generators that share a fake store and a fake time. */
final class Fleet {

  record Node(SnowflakeGenerator generator, FakeHost host, FakeNetwork network) {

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

  Node start(UnaryOperator<SnowflakeSettings> setup) {
    FakeHost host = world.newHost();
    FakeNetwork network = new FakeNetwork(world);
    SnowflakeSettings settings =
        setup.apply(new SnowflakeSettings(new StoreKey("test", "default"), "idgen.snowflake"));
    SnowflakeGenerator generator = new SnowflakeGenerator(settings, server.over(network), host);
    generator.start();
    return new Node(generator, host, network);
  }
}
