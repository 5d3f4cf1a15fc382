package com.example.flex;

import static org.assertj.core.api.Assertions.assertThat;

import com.mybatisflex.annotation.Id;
import com.mybatisflex.annotation.KeyType;
import com.mybatisflex.annotation.Table;
import com.mybatisflex.core.BaseMapper;
import com.mybatisflex.core.keygen.KeyGenerators;
import com.mybatisflex.core.service.IService;
import com.mybatisflex.spring.service.impl.ServiceImpl;
import io.idgen.mybatisplus.IdFrom;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mybatis.spring.annotation.MapperScan;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;

@SpringBootTest({
  "idgen.lease-store=memory",
  "idgen.counter-store=memory",
  "idgen.snowflake.datacenter-id=9",
  "idgen.snowflake.worker-id=21",
  "idgen.generators.codes.type=serial",
  "spring.datasource.url=jdbc:h2:mem:flex"
})
@ExtendWith(OutputCaptureExtension.class)
class FlexTest {

  @Configuration
  @EnableAutoConfiguration
  @MapperScan(annotationClass = Mapper.class, basePackageClasses = FlexTest.class)
  @Import(TicketService.class)
  static class Application {}

  @Table("ticket")
  public static class Ticket {
    @Id(keyType = KeyType.Generator, value = KeyGenerators.snowFlakeId)
    Long id;

    @IdFrom("codes")
    String code;

    public Long getId() {
      return id;
    }

    public String getCode() {
      return code;
    }
  }

  @Mapper
  public interface Tickets extends BaseMapper<Ticket> {}

  public static class TicketService extends ServiceImpl<Tickets, Ticket> {}

  @Test
  void rowsCarryTheLeasedSlotAndASerial(
      @Autowired IService<Ticket> tickets, @Autowired JdbcTemplate sql, CapturedOutput output) {
    tickets.save(new Ticket());
    tickets.saveBatch(List.of(new Ticket(), new Ticket()));

    assertThat(sql.queryForList("SELECT id FROM ticket", Long.class))
        .hasSize(3)
        .allMatch(id -> (id >> 12 & 1023) == 9 * 32 + 21);
    assertThat(sql.queryForList("SELECT RIGHT(code, 2) FROM ticket ORDER BY id", String.class))
        .containsExactly("01", "02", "03");
    assertThat(output.getAll()).contains("MyBatis-Flex: leased");
  }
}
