package com.example.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import cn.hutool.core.lang.Snowflake;
import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.annotation.FieldFill;
import com.baomidou.mybatisplus.annotation.TableField;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.baomidou.mybatisplus.extension.service.IService;
import com.baomidou.mybatisplus.extension.service.impl.ServiceImpl;
import com.baomidou.mybatisplus.extension.toolkit.SqlHelper;
import com.example.support.Redis;
import io.idgen.mybatisplus.IdFrom;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.logging.LogFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mybatis.spring.annotation.MapperScan;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** What admin scaffolds such as RuoYi-Vue-Plus and Snowy do, and a plain application does not. */
@SpringBootTest
@ExtendWith(OutputCaptureExtension.class)
class ScaffoldTest {

  private static final Redis REDIS = new Redis();
  private static final long SLOT = 9 * 32 + 21;

  @Configuration
  @EnableAutoConfiguration
  @MapperScan(annotationClass = Mapper.class, basePackageClasses = ScaffoldTest.class)
  @Import({AccountService.class, Numbers.class, WorkflowEngine.class})
  static class Application {}

  public static class Account {
    public String id;

    @IdFrom("codes")
    public String code;
  }

  @Mapper
  public interface Accounts extends BaseMapper<Account> {}

  public static class AccountService extends ServiceImpl<Accounts, Account> {}

  public static class Audited {
    @TableField(fill = FieldFill.INSERT)
    public String createdBy;
  }

  public static class Notice extends Audited {
    @TableId("notice_id")
    public Long noticeId;
  }

  @Mapper
  public interface Notices extends BaseMapper<Notice> {}

  /** Keys its own tables from the scaffold's generator bean, with no entity, while it starts. */
  static class WorkflowEngine implements InitializingBean {
    @Autowired IdentifierGenerator idGenerator;
    long firstKey;

    @Override
    public void afterPropertiesSet() {
      firstKey = idGenerator.nextId(null).longValue();
    }
  }

  static class Numbers {
    static final Snowflake SHARED = IdUtil.getSnowflake(1, 1);
  }

  @DynamicPropertySource
  static void pointAtRedis(DynamicPropertyRegistry properties) {
    REDIS.properties().forEach((name, value) -> properties.add(name, () -> value));
  }

  @Test
  void rowsCarryTheLeasedSlot(@Autowired IService<Account> accounts, @Autowired JdbcTemplate sql) {
    accounts.save(new Account());
    accounts.saveBatch(List.of(new Account(), new Account()));

    assertThat(sql.queryForList("SELECT id FROM account", Long.class))
        .hasSize(3)
        .allMatch(id -> (id >> 12 & 1023) == SLOT);
    assertThat(sql.queryForList("SELECT code FROM account", String.class))
        .doesNotHaveDuplicates()
        .allMatch(code -> code.startsWith("AC"));
  }

  @Test
  void soDoIdsThatTheCodeAsksFor(@Autowired IdentifierGenerator injected) {
    assertThat(
            List.of(
                injected.nextId(null).longValue(),
                Long.valueOf(IdWorker.getIdStr()),
                Numbers.SHARED.nextId()))
        .allMatch(id -> (id >> 12 & 1023) == SLOT);
  }

  @Test
  void soDoesAnIdDrawnFromTheStockBeanDuringTheStart(@Autowired WorkflowEngine engine) {
    assertThat(engine.firstKey >> 12 & 1023).isEqualTo(SLOT);
  }

  @Test
  @SuppressWarnings("deprecation") // The oldest MyBatis-Plus has no other overload.
  void aBatchWithoutAServiceIsLeasedBesideTenantsAndAuditing(@Autowired JdbcTemplate sql) {
    // Scaffolds call Db.saveBatch, which opens a batch session in this way.
    SqlHelper.executeBatch(
        Notice.class,
        LogFactory.getLog(Notices.class),
        List.of(new Notice(), new Notice(), new Notice()),
        2,
        (session, notice) -> session.insert(Notices.class.getName() + ".insert", notice));

    assertThat(
            sql.queryForList(
                "SELECT notice_id FROM notice WHERE tenant_id = 'acme' AND created_by = 'admin'",
                Long.class))
        .hasSize(3)
        .allMatch(id -> (id >> 12 & 1023) == SLOT);
  }

  @Test
  void theSlotIsHeldInTheApplicationsDatabaseAndInDatabaseZero() {
    String holdsSlot = "HEXISTS idgen:lease:default:default " + SLOT;

    assertThat(REDIS.send(holdsSlot)).contains(":1");
    assertThat(REDIS.send("SELECT 1\r\n" + holdsSlot)).contains(":1");
  }

  @Test
  void theLogSaysSo(CapturedOutput output) {
    assertThat(output.getAll())
        .contains("gives way", "leased from redis", "MyBatis-Plus: leased", "Hutool: leased")
        .doesNotContain("NOT LEASED");
  }
}
