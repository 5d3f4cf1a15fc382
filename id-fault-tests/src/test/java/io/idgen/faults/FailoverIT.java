package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.TestRedis;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A master falls silent with grants that its replica never got. The holder is locked out of the new
 * master while a newcomer takes the slot there.
 */
class FailoverIT extends Scenario {

  private static final String READ_FROM_REPLICAS =
      "spring.data.redis.lettuce.read-from=replica-preferred";

  @ParameterizedTest
  @EnumSource
  void failoverLosesWrites(Topology.Kind kind) throws Exception {
    failOver(kind.start(rig), READ_FROM_REPLICAS);
  }

  @ParameterizedTest
  @EnumSource
  @Tag("long")
  void failoverLosesWritesUnderJedis(Topology.Kind kind) throws Exception {
    failOver(kind.start(rig), Client.JEDIS.property());
  }

  /** A holder that stayed on the old master would be granted what the new one gives away. */
  @Test
  void sentinelSwitchLeavesTwoMasters() throws Exception {
    Sentinel redis = new Sentinel(rig);
    Instance holder = rig.prepare(redis.properties());
    Instance newcomer = rig.prepare(redis.properties());
    holder.start();
    holder.awaitRightTimestamps();

    redis.switchOver();
    newcomer.jvm().sendByte();
    Waits.seconds(PAST_THE_LEASE_SECONDS + 3);

    assertThat(Admin.run(redis.master(), "INFO replication")).contains("role:master");
    assertThat(newcomer.jvm().linesWith("is full")).isNotEmpty();
    holder.awaitRightTimestamps();
  }

  private void failOver(Topology redis, String client) throws Exception {
    for (TestRedis server : redis.servers()) {
      Admin.run(server, "ACL SETUSER holder on >secret ~* &* +@all");
    }
    Instance holder =
        rig.prepare(
            redis.propertiesWithADoomedNode(),
            client,
            "spring.data.redis.username=holder",
            "spring.data.redis.password=secret");
    Instance newcomer = rig.prepare(redis.properties(), client);
    holder.start();
    redis.breakReplication();
    Admin.run(redis.replica(), "ACL SETUSER holder off");
    Admin.run(redis.replica(), "CLIENT KILL USER holder");
    Waits.seconds(PAST_THE_LEASE_SECONDS);

    long acknowledged = Pool.grantedUntil(redis.master());
    redis.failOver();
    long remembered = Pool.grantedUntil(redis.replica());
    assertThat(remembered).as("the grant that survived").isPositive().isLessThan(acknowledged);
    rig.report("acknowledged ticks lost", acknowledged - remembered);
    rig.report("newcomer's first ID after", newcomer.start());
    Waits.seconds(3);
    assertThat(Instance.timestamp(newcomer.calls().getFirst().id()))
        .isGreaterThanOrEqualTo(acknowledged);

    newcomer.kill();
    Admin.run(redis.replica(), "ACL SETUSER holder on");
    Duration found =
        holder
            .jvm()
            .await("the new master", () -> News.in(holder.jvm().log()).contains(News.DATA_LOST));
    rig.report("holder found the new master after", found);
    assertThat(found).isLessThan(Duration.ofSeconds(30));
    holder.awaitRightTimestamps();
  }
}
