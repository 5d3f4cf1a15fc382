package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import io.idgen.IdGenerator;
import io.idgen.SerialGenerator;
import io.idgen.hutool.HutoolAutoConfiguration;
import io.idgen.mybatisplus.MybatisPlusIdAutoConfiguration;
import io.idgen.testing.Apps;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Configuration;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.bean.override.mockito.MockitoBean;

/** An application or its test can put another generator in the default one's place. */
@SpringBootTest(
    webEnvironment = SpringBootTest.WebEnvironment.NONE,
    properties = {
      "idgen.lease-store=memory",
      "idgen.counter-store=memory",
      "idgen.generators.order-no.type=serial"
    })
@DirtiesContext(classMode = DirtiesContext.ClassMode.AFTER_EACH_TEST_METHOD)
class ReplacedGeneratorTest {

  @Configuration
  @ImportAutoConfiguration({
    IdgenAutoConfiguration.class,
    UuidAutoConfiguration.class,
    HutoolAutoConfiguration.class,
    MybatisPlusIdAutoConfiguration.class
  })
  static class Application {}

  @MockitoBean IdGenerator mocked;
  @Autowired SerialGenerator serial;

  @Test
  void aMockServesEveryDoor() {
    when(mocked.nextId()).thenReturn(7L);

    assertThat(IdWorker.getId()).isEqualTo(7);
    assertThat(IdUtil.getSnowflakeNextId()).isEqualTo(7);
    assertThat(serial.next()).endsWith("000001");
  }

  @Test
  void aPrimaryGeneratorOfTheApplicationsWins() {
    IdGenerator own = mock(IdGenerator.class);
    when(own.nextId()).thenReturn(9L);

    Apps.inMemory()
        .withBean("own", IdGenerator.class, () -> own, bean -> bean.setPrimary(true))
        .run(context -> assertThat(IdWorker.getId()).isEqualTo(9));
  }
}
