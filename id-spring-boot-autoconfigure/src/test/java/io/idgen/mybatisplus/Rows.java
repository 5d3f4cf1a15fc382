package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.autoconfigure.IdentifierGeneratorAutoConfiguration;
import com.baomidou.mybatisplus.autoconfigure.MybatisPlusAutoConfiguration;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.baomidou.mybatisplus.spring.MybatisSqlSessionFactoryBean;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSessionFactory;
import org.mybatis.spring.SqlSessionTemplate;
import org.mybatis.spring.mapper.MapperFactoryBean;
import org.springframework.beans.factory.config.RuntimeBeanReference;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** One H2 table that takes keys of any type, and contexts with MyBatis-Plus on it. */
final class Rows {

  private Rows() {}

  @TableName("item")
  static class Item {
    @TableId(type = IdType.ASSIGN_ID)
    public Long id;
  }

  interface Items extends BaseMapper<Item> {}

  static DataSource newDatabase() {
    DataSource database =
        new DriverManagerDataSource("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
    new JdbcTemplate(database)
        .execute("CREATE TABLE item (n INT AUTO_INCREMENT, id VARCHAR(64) PRIMARY KEY)");
    return database;
  }

  static ApplicationContextRunner withMybatisPlus(ApplicationContextRunner app) {
    return app.withConfiguration(
            AutoConfigurations.of(
                IdentifierGeneratorAutoConfiguration.class, MybatisPlusAutoConfiguration.class))
        .withPropertyValues("mybatis-plus.global-config.banner=false")
        .withBean(DataSource.class, Rows::newDatabase);
  }

  /** Registers a mapper as a bean, so that its entity is known before the start ends. */
  static ApplicationContextRunner withMapperBean(ApplicationContextRunner app, Class<?> mapper) {
    return app.withBean(
        MapperFactoryBean.class,
        () -> new MapperFactoryBean<>(mapper),
        bean ->
            bean.getPropertyValues()
                .add("sqlSessionFactory", new RuntimeBeanReference(SqlSessionFactory.class)));
  }

  static <M> M mapper(SqlSessionFactory factory, Class<M> type) {
    if (!factory.getConfiguration().hasMapper(type)) {
      factory.getConfiguration().addMapper(type);
    }
    return new SqlSessionTemplate(factory).getMapper(type);
  }

  static <M> M mapper(ApplicationContext context, Class<M> type) {
    return mapper(context.getBean(SqlSessionFactory.class), type);
  }

  static MybatisSqlSessionFactoryBean builder() {
    MybatisSqlSessionFactoryBean builder = new MybatisSqlSessionFactoryBean();
    builder.setDataSource(newDatabase());
    return builder;
  }

  static SqlSessionFactory build(MybatisSqlSessionFactoryBean builder) {
    try {
      return builder.getObject();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  static long insertItem(SqlSessionFactory factory) {
    Item item = new Item();
    mapper(factory, Items.class).insert(item);
    return item.id;
  }

  /** Returns the keys as the database has them, in the order of their inserts. */
  static List<String> stored(ApplicationContext context) {
    return new JdbcTemplate(context.getBean(DataSource.class))
        .queryForList("SELECT id FROM item ORDER BY n", String.class);
  }
}
