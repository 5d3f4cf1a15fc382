package io.idgen.springdata;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Makes {@link GeneratedId} work in each Spring Data module that is present. */
@AutoConfiguration
@ConditionalOnClass(name = "org.springframework.data.mapping.callback.EntityCallback")
@ConditionalOnIdgen
public final class SpringDataIdAutoConfiguration {

  SpringDataIdAutoConfiguration() {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(name = "org.springframework.data.jdbc.core.JdbcAggregateOperations")
  static final class Jdbc {

    @Bean
    JdbcCallback idgenJdbcCallback(BeanFactory beans) {
      return new JdbcCallback(beans);
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(
      name = {
        "io.r2dbc.spi.ConnectionFactory",
        "org.springframework.data.r2dbc.core.R2dbcEntityOperations"
      })
  static final class R2dbc {

    @Bean
    R2dbcCallback idgenR2dbcCallback(BeanFactory beans) {
      return new R2dbcCallback(beans);
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(
      name = {
        "com.mongodb.client.MongoClient",
        "org.springframework.data.mongodb.core.MongoOperations"
      })
  static final class Mongo {

    @Bean
    MongoCallback idgenMongoCallback(BeanFactory beans) {
      return new MongoCallback(beans);
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(
      name = {
        "com.mongodb.reactivestreams.client.MongoClient",
        "reactor.core.publisher.Mono",
        "org.springframework.data.mongodb.core.MongoOperations"
      })
  static final class ReactiveMongo {

    @Bean
    ReactiveMongoCallback idgenReactiveMongoCallback(BeanFactory beans) {
      return new ReactiveMongoCallback(beans);
    }
  }
}
