package io.idgen.mybatisplus;

import static org.assertj.core.api.Assertions.assertThat;

import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.core.config.GlobalConfig;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.baomidou.mybatisplus.spring.MybatisSqlSessionFactoryBean;
import com.baomidou.mybatisplus.spring.service.impl.ServiceImpl;
import io.idgen.IdGenerator;
import io.idgen.mybatisplus.Rows.Item;
import io.idgen.mybatisplus.Rows.Items;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.Test;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.cloud.commons.util.InetUtils;
import org.springframework.cloud.commons.util.InetUtilsProperties;

/** Every way to an ID leads to one generator, whose layout no library's default could produce. */
class DoorsTest {

  private static final long EPOCH = 1_700_000_000_000L;

  private final List<Long> ids = new ArrayList<>();
  private final ApplicationContextRunner plain =
      Apps.on(TestRedis.shared())
          .withPropertyValues(
              "idgen.snowflake.epoch=" + EPOCH,
              "idgen.snowflake.datacenter-id=9",
              "idgen.snowflake.worker-id=21");
  private final ApplicationContextRunner app = Rows.withMybatisPlus(plain);

  private void assertOneSequence(int count) {
    SnowflakeLayout layout = new SnowflakeLayout(41, 5, 5, 12, EPOCH);
    assertThat(ids).hasSize(count).isSorted().doesNotHaveDuplicates();
    assertThat(ids.stream().map(layout::decode))
        .allMatch(id -> id.datacenterId() == 9 && id.workerId() == 21)
        .map(DecodedId::time)
        .allMatch(time -> Math.abs(time.toEpochMilli() - System.currentTimeMillis()) < 600_000);
  }

  final class Early {
    @PostConstruct
    @PreDestroy
    void draw() {
      ids.add(IdWorker.getId());
      ids.add(IdUtil.getSnowflakeNextId());
    }
  }

  static final class ItemService extends ServiceImpl<Items, Item> {
    ItemService(Items mapper) {
      baseMapper = mapper;
    }
  }

  @Test
  void insertSaveBatchIdWorkerHutoolAndTheBeanShareOneSequence() {
    app.run(context -> {
      List<Item> batch = Stream.generate(Item::new).limit(500).toList();
      ids.add(Rows.insertItem(context.getBean(SqlSessionFactory.class)));
      ids.add(IdWorker.getId());
      new ItemService(Rows.mapper(context, Items.class)).saveBatch(batch);
      batch.forEach(item -> ids.add(item.id));
      ids.add(IdUtil.getSnowflakeNextId());
      ids.add(Long.valueOf(IdWorker.getIdStr()));
      ids.add(context.getBean(IdGenerator.class).nextId());

      assertThat(Rows.stored(context)).hasSize(501).endsWith("" + batch.get(499).id);
    });

    assertOneSequence(505);
  }

  @Test
  void beansGetIdsWhileTheyAreCreatedAndDestroyed() {
    app.withBean(Early.class, Early::new)
        .run(context -> ids.add(context.getBean(IdGenerator.class).nextId()));

    assertOneSequence(5);
  }

  @Test
  void handBuiltFactoriesAreAdoptedHoweverTheyAreDeclared() {
    plain
        .withBean("product", SqlSessionFactory.class, () -> Rows.build(Rows.builder()))
        .withBean("builder", MybatisSqlSessionFactoryBean.class, Rows::builder)
        .withBean(Early.class, Early::new)
        .withBean(
            SqlSessionTemplate.class, () -> new SqlSessionTemplate(Rows.build(Rows.builder())))
        .withBean("keptToItself", List.class, () -> List.of(Rows.build(Rows.builder())))
        .run(context -> {
          ids.add(IdWorker.getId());
          ids.add(Rows.insertItem(context.getBean("product", SqlSessionFactory.class)));
          ids.add(Rows.insertItem(context.getBean("builder", SqlSessionFactory.class)));
          ids.add(
              Rows.insertItem(context.getBean(SqlSessionTemplate.class).getSqlSessionFactory()));
        });

    assertOneSequence(8);
  }

  @Test
  void springCloudAddsNoSecondGenerator() {
    app.withBean(InetUtils.class, () -> new InetUtils(new InetUtilsProperties()))
        .run(context -> {
          assertThat(context).hasSingleBean(IdentifierGenerator.class);
          ids.add(Rows.insertItem(context.getBean(SqlSessionFactory.class)));
        });

    assertOneSequence(1);
  }

  @Test
  void theApplicationsOwnGeneratorBeanWins() {
    AtomicLong own = new AtomicLong();
    app.withBean(IdentifierGenerator.class, () -> entity -> own.incrementAndGet())
        .run(context -> {
          assertThat(Rows.insertItem(context.getBean(SqlSessionFactory.class))).isEqualTo(1);
          assertThat(IdWorker.getId()).isEqualTo(2);
        });
  }

  @Test
  void aGeneratorThatWasSetOnAFactoryStays() {
    GlobalConfig config = GlobalConfigUtils.defaults().setIdentifierGenerator(entity -> 77L);
    MybatisSqlSessionFactoryBean builder = Rows.builder();
    builder.setGlobalConfig(config);

    plain
        .withBean(SqlSessionFactory.class, () -> Rows.build(builder))
        .run(context ->
            assertThat(Rows.insertItem(context.getBean(SqlSessionFactory.class))).isEqualTo(77));
  }

  @Test
  void theStaticDoorsReturnToAContextThatIsStillOpen() {
    app.run(outer -> {
      Rows.withMybatisPlus(Apps.inMemory()).run(inner -> assertThat(inner).hasNotFailed());
      new Early().draw();
    });

    assertOneSequence(2);
  }
}
