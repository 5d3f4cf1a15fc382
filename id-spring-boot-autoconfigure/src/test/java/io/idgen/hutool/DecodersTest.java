package io.idgen.hutool;

import static org.assertj.core.api.Assertions.assertThat;

import cn.hutool.core.lang.Snowflake;
import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.core.toolkit.Sequence;
import io.idgen.IdGenerator;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Apps;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DecodersTest {

  private static void assertAgrees(Snowflake hutool, long id, DecodedId ours) {
    assertThat(hutool.getGenerateDateTime(id)).isEqualTo(ours.time().toEpochMilli());
    assertThat(hutool.getDataCenterId(id)).isEqualTo(ours.datacenterId());
    assertThat(hutool.getWorkerId(id)).isEqualTo(ours.workerId());
  }

  @Test
  void hutoolAndMybatisPlusReadOurIdsAsWeDo() {
    Snowflake hutool = new Snowflake(0, 0);
    Apps.inMemory()
        .run(context ->
            LongStream.concat(
                    LongStream.of(context.getBean(IdGenerator.class).nextIds(5_000)),
                    new Random(1).longs(5_000, 0, Long.MAX_VALUE))
                .forEach(id -> {
                  DecodedId ours = SnowflakeLayout.CLASSIC.decode(id);
                  assertAgrees(hutool, id, ours);
                  assertThat(Sequence.parseIdTimestamp(id)).isEqualTo(ours.time().toEpochMilli());
                }));
  }

  @Test
  void weReadTheirs() {
    assertThat(LongStream.of(new Snowflake(21, 9).nextId(), new Sequence(21, 9).nextId()))
        .map(SnowflakeLayout.CLASSIC::decode)
        .allMatch(id -> id.datacenterId() == 9 && id.workerId() == 21);
  }

  @Test
  void hutoolsSharedSnowflakeFollowsTheConfiguredLayout() {
    Apps.inMemory()
        .withPropertyValues("idgen.snowflake.preset=js-safe")
        .run(context -> {
          long id = Long.parseLong(IdUtil.getSnowflakeNextIdStr());
          SnowflakeLayout layout = context.getBean(SnowflakeGenerator.class).layout();

          assertAgrees(IdUtil.getSnowflake(), id, layout.decode(id));
        });
  }
}
