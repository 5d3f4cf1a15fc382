package io.idgen.mybatisplus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.baomidou.mybatisplus.annotation.TableField;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import com.baomidou.mybatisplus.extension.toolkit.Db;
import com.baomidou.mybatisplus.spring.MybatisSqlSessionFactoryBean;
import com.baomidou.mybatisplus.spring.service.impl.ServiceImpl;
import io.idgen.mybatis.RecordingSerial;
import io.idgen.testing.Apps;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.type.ObjectTypeHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Fields beside the key, and how many calls a batch makes to a serial. */
class SaveBatchTest {

  static class Bill {
    Long id;

    @IdFrom("no")
    String no;

    @IdFrom
    @TableField(typeHandler = ObjectTypeHandler.class)
    UUID token;
  }

  interface Bills extends BaseMapper<Bill> {}

  static final class BillService extends ServiceImpl<Bills, Bill> {
    BillService(Bills mapper) {
      baseMapper = mapper;
    }
  }

  private final RecordingSerial serial = new RecordingSerial();
  private final ApplicationContextRunner app = Rows.withMybatisPlus(serial.in(Apps.inMemory()));

  private static JdbcTemplate withTable(ApplicationContext context) {
    JdbcTemplate sql = new JdbcTemplate(context.getBean(DataSource.class));
    sql.execute("CREATE TABLE bill (id BIGINT PRIMARY KEY, no VARCHAR(9), token UUID NOT NULL)");
    return sql;
  }

  private static List<Bill> bills(int count) {
    return Stream.generate(Bill::new).limit(count).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"service", "mapper", "Db"})
  void aBatchDrawsOnceForEachFlushAndLeavesNoGap(String through) {
    app.run(context -> {
      JdbcTemplate sql = withTable(context);
      Bills mapper = Rows.mapper(context, Bills.class);
      List<Bill> bills = bills(1500);
      switch (through) {
        case "service" -> assertThat(new BillService(mapper).saveBatch(bills)).isTrue();
        case "mapper" -> assertThat(mapper.insert(bills)).hasSize(2);
        default -> assertThat(Db.saveBatch(bills)).isTrue();
      }

      assertThat(serial.calls).containsExactly(1, 999, 500);
      assertThat(sql.queryForList("SELECT no FROM bill ORDER BY id", String.class))
          .isEqualTo(IntStream.rangeClosed(1, 1500).mapToObj(n -> "N" + n).toList())
          .isEqualTo(bills.stream().map(bill -> bill.no).toList());
    });
  }

  @Test
  void aRowThatFailsRollsTheBatchBack() {
    app.run(context -> {
      JdbcTemplate sql = withTable(context);
      List<Bill> bills = bills(5);
      bills.get(3).no = "far too long for its column";
      BillService service = new BillService(Rows.mapper(context, Bills.class));
      TransactionTemplate transaction =
          new TransactionTemplate(new JdbcTransactionManager(sql.getDataSource()));

      assertThatThrownBy(() -> transaction.execute(status -> service.saveBatch(bills)))
          .hasMessageContaining("too long");
      assertThat(sql.queryForList("SELECT no FROM bill")).isEmpty();
    });
  }

  @Test
  void aFactoryThatIsNotABeanDoesNotLeaveAFieldEmpty() {
    app.run(context -> {
      MybatisSqlSessionFactoryBean builder = Rows.builder();
      builder.setGlobalConfig(
          GlobalConfigUtils.defaults()
              .setIdentifierGenerator(context.getBean(IdentifierGenerator.class)));
      SqlSessionFactory hidden = Rows.build(builder);

      assertThatThrownBy(() -> Rows.mapper(hidden, Bills.class).insert(new Bill()))
          .rootCause()
          .hasMessageContainingAll("Bill.no has @IdFrom", "that is a bean");
    });
  }
}
