package io.idgen.snowflake;

import static io.idgen.lease.StoreClock.NANOS_PER_TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.snowflake.Fleet.Node;
import io.idgen.support.Block;
import io.idgen.testing.QuietLogs;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Calls at ordinary rates, and the passing between the course and the block. */
@ExtendWith(QuietLogs.class)
class CourseTest {

  private static final int PER_TICK = SnowflakeLayout.CLASSIC.idsPerTick();

  @SuppressWarnings("ImmutableEnumChecker")
  enum Call {
    ONE(SnowflakeGenerator::nextId),
    SHARD(generator -> generator.nextId(1)),
    BATCH(generator -> generator.nextIds(2));

    final Consumer<SnowflakeGenerator> on;

    Call(Consumer<SnowflakeGenerator> on) {
      this.on = on;
    }
  }

  private final Fleet fleet = new Fleet();
  private boolean stackIsFull;

  /** Off the course, a call reads the clock again. */
  @ParameterizedTest
  @EnumSource
  void afterABurstCallsReturnToOneReadingOfTheClock(Call call) {
    Node node = fleet.start(settings -> settings.shardBits(1));
    node.generator().nextIds(3 * PER_TICK);
    fleet.world.passMillis(10);
    call.on.accept(node.generator());
    int withOneReading = 0;

    for (int i = 0; i < 10_000; i++) {
      fleet.world.passNanos(i % 2 == 0 ? 1_100_000 : 2_000);
      long before = node.host().readings();
      call.on.accept(node.generator());
      withOneReading += node.host().readings() - before == 1 ? 1 : 0;
      node.generator().status();
    }

    assertThat(withOneReading).as("all but the few that fill a tick").isGreaterThan(9_950);
  }

  @Test
  void theBlockGoesOnWhereTheCourseStopped() {
    SnowflakeGenerator generator = fleet.start().generator();
    long onCourse = generator.nextId();

    long[] tooManyForATick = generator.nextIds(PER_TICK);

    assertThat(tooManyForATick[0]).isEqualTo(onCourse + 1);
    assertThat(generator.status().issued()).isEqualTo(1 + PER_TICK);
  }

  @Test
  void whatTheBlockHadLeftIsNeverIssuedOnceTheCourseHasGoneOn() {
    SnowflakeGenerator generator = fleet.start().generator();
    generator.nextIds(PER_TICK + 1);
    fleet.world.passMillis(10);
    long id = generator.nextId();

    for (int i = 0; i < PER_TICK; i++) {
      long before = id;
      id = generator.nextId();
      assertThat(id).isGreaterThan(before);
    }
  }

  @Test
  void aheadOfTheClockTheBlockKeepsItsNumbers() {
    SnowflakeGenerator generator = fleet.start().generator();
    generator.nextIds(8 * PER_TICK);
    long id = generator.nextId();

    fleet.world.passMillis(5);

    assertThat(generator.nextId()).isEqualTo(id + 1);
  }

  @Test
  void aStackOverflowInADrawLosesNeitherTheBatonNorItsNumber() {
    Course course =
        new Course(SnowflakeLayout.CLASSIC, fleet.world.newHost()) {
          @Override
          long firstIdAt(long nanoTime) {
            if (stackIsFull) {
              throw new StackOverflowError();
            }
            return super.firstIdAt(nanoTime);
          }
        };
    course.setStretch(course.host.nanoTime(), 1, 0);
    course.putBaton(7);

    stackIsFull = true;
    assertThatThrownBy(() -> course.draw(1, 1)).isInstanceOf(StackOverflowError.class);
    stackIsFull = false;

    assertThat(course.draw(1, 1)).isEqualTo(8);
    fleet.world.passNanos(NANOS_PER_TICK);
    assertThat(course.draw(1, 1)).as("past its end").isEqualTo(Block.NONE);
  }
}
