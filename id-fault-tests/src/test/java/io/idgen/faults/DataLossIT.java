package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One Redis forgets, or runs out of memory. */
class DataLossIT extends Scenario {

  /** The worst case: nobody tells the holder, and nothing tells the newcomer of the holder. */
  @ParameterizedTest
  @EnumSource
  void lostWhileTheHolderIsCutOffAndAnotherStarts(Loss loss) throws Exception {
    TestRedis redis = rig.redis();
    Proxy path = rig.proxy(redis);
    Instance holder = rig.prepare(Rig.at(path.port()));
    Instance newcomer = rig.prepare(Rig.at(redis.port()));
    holder.start();
    loss.prepare(redis);
    Waits.seconds(PAST_THE_LEASE_SECONDS);
    holder.awaitRightTimestamps();

    path.silence();
    long granted = Pool.grantedUntil(redis);
    loss.strike(redis);
    assertThat(Pool.grantedUntil(redis)).as("the grant that Redis knows of").isLessThan(granted);
    assertTakesOverAbove(granted, newcomer);
    path.restore();
    assertThat(News.DATA_LOST.awaitIn(holder.jvm(), 0)).containsOnlyOnce(News.DATA_LOST);
    holder.awaitIds();
  }

  @Test
  @Tag("quick")
  void flushedUnderTwoHolders() throws Exception {
    loseUnderTwoHolders(List.of(Loss.FLUSHALL));
  }

  @Test
  @Tag("long")
  void lostAgainAndAgainUnderTwoHolders() throws Exception {
    loseUnderTwoHolders(
        List.of(
            Loss.RESTART_EMPTY,
            Loss.FLUSHALL,
            Loss.RESTART_EMPTY,
            Loss.OLDER_SNAPSHOT,
            Loss.FLUSHALL,
            Loss.OLDER_SNAPSHOT,
            Loss.OLDER_SNAPSHOT,
            Loss.FLUSHALL));
  }

  @Test
  void scriptsFlushedAndMemoryFull() throws Exception {
    TestRedis redis = rig.redis("--maxmemory-policy", "noeviction");
    Instance holder = rig.prepare(Rig.at(redis.port()), TWO_SLOTS);
    Instance newcomer = rig.prepare(Rig.at(redis.port()), TWO_SLOTS);
    holder.start();
    int firstLine = holder.jvm().log().size();

    Admin.run(redis, "CONFIG SET maxmemory 1");
    assertThatThrownBy(() -> Admin.run(redis, "SET a b")).hasMessageContaining("OOM");
    newcomer.start();
    for (int second = 0; second < PAST_THE_LEASE_SECONDS + 5; second++) {
      Admin.run(redis, "SCRIPT FLUSH");
      Waits.seconds(1);
    }

    holder.awaitRightTimestamps();
    newcomer.awaitRightTimestamps();
    assertThat(News.in(holder.jvm().logFrom(firstLine))).isEmpty();
  }

  private void loseUnderTwoHolders(List<Loss> losses) throws Exception {
    TestRedis redis = rig.redis();
    List<Instance> holders =
        List.of(
            rig.prepare(Rig.at(redis.port()), TWO_SLOTS),
            rig.prepare(Rig.at(redis.port()), TWO_SLOTS));
    for (Instance holder : holders) {
      holder.start();
    }
    for (Loss loss : losses) {
      loss.prepare(redis);
      Waits.seconds(3);
      List<Integer> firstLines = holders.stream().map(each -> each.jvm().log().size()).toList();
      loss.strike(redis);
      for (int i = 0; i < holders.size(); i++) {
        News.DATA_LOST.awaitIn(holders.get(i).jvm(), firstLines.get(i));
      }
    }
    Waits.seconds(PAST_THE_LEASE_SECONDS);

    for (Instance holder : holders) {
      holder.awaitRightTimestamps();
      News.ALL_WELL.awaitIn(holder.jvm(), 0);
      assertThat(News.in(holder.jvm().log()))
          .filteredOn(News.DATA_LOST::equals)
          .hasSameSizeAs(losses);
    }
  }
}
