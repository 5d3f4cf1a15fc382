package com.example.old;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdSetupException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class TooOldTest {

  @ParameterizedTest
  @CsvSource({
    "mybatisplus.MybatisPlusIdAutoConfiguration, MyBatis-Plus 3.3.2, 3.4.0",
    "mybatisflex.MybatisFlexIdAutoConfiguration, MyBatis-Flex, 1.7.0",
    "hutool.HutoolAutoConfiguration, Hutool, 5.3.3"
  })
  void theStartStopsAndNamesTheOldestVersion(String configuration, String library, String oldest)
      throws Exception {
    new ApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(Class.forName("io.idgen." + configuration)))
        .run(context ->
            assertThat(context.getStartupFailure())
                .getRootCause()
                .isInstanceOf(IdSetupException.class)
                .hasMessageContainingAll(library, oldest));
  }
}
