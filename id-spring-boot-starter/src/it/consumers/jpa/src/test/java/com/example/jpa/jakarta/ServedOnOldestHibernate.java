package com.example.jpa.jakarta;

import static org.assertj.core.api.Assertions.assertThat;

import org.hibernate.Version;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.SpringBootTest;

/** The build runs this on the oldest Hibernate that the manual names. */
@SpringBootTest
class ServedOnOldestHibernate extends EntityKeys {

  @Test
  void thisIsThatHibernate() {
    assertThat(Version.getVersionString()).startsWith("6.2.");
  }
}
