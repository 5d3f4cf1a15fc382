package org.example.commons;

import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;

/** A scaffold's shared module. Its package sorts after the starter's, and so it runs later. */
@AutoConfiguration
public class CommonsAutoConfiguration {

  @Bean
  IdentifierGenerator idGenerator() {
    return new DefaultIdentifierGenerator(29, 4);
  }
}
