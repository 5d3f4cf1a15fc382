package com.example.jpa;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.hibernate.Version;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;

/** The build runs this on Hibernate 5.6 and 6.1. */
class RefusedOnOldHibernate {

  @AutoConfigurationPackage(basePackages = "com.example.javax")
  static class WithJavaxEntity {}

  @Test
  void theAnnotationStopsTheStart() {
    SpringApplication application =
        new SpringApplication(JpaApplication.class, WithJavaxEntity.class);

    assertThatThrownBy(() -> application.run().close())
        .hasMessageContaining(
            "has @GeneratedId, which needs Hibernate 6.2 or later, but this is "
                + Version.getVersionString());
  }
}
