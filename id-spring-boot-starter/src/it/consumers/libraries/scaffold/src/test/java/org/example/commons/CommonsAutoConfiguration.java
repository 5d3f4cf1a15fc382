package org.example.commons;

import com.baomidou.mybatisplus.core.handlers.MetaObjectHandler;
import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.extension.plugins.MybatisPlusInterceptor;
import com.baomidou.mybatisplus.extension.plugins.inner.TenantLineInnerInterceptor;
import net.sf.jsqlparser.expression.StringValue;
import org.apache.ibatis.reflection.MetaObject;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;

/** A scaffold's shared module. Its package sorts after the starter's, and so it runs later. */
@AutoConfiguration
public class CommonsAutoConfiguration {

  @Bean
  IdentifierGenerator idGenerator() {
    return new DefaultIdentifierGenerator(29, 4);
  }

  /** Rewrites each statement to add the tenant's column. */
  @Bean
  MybatisPlusInterceptor tenants() {
    MybatisPlusInterceptor interceptor = new MybatisPlusInterceptor();
    interceptor.addInnerInterceptor(new TenantLineInnerInterceptor(() -> new StringValue("acme")));
    return interceptor;
  }

  @Bean
  MetaObjectHandler auditing() {
    return new MetaObjectHandler() {
      @Override
      public void insertFill(MetaObject row) {
        setFieldValByName("createdBy", "admin", row);
      }

      @Override
      public void updateFill(MetaObject row) {}
    };
  }
}
