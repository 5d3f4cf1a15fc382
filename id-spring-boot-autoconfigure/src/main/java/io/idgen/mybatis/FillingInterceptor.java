package io.idgen.mybatis;

import io.idgen.fields.FieldFiller;
import org.apache.ibatis.executor.Executor;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.plugin.Interceptor;
import org.apache.ibatis.plugin.Intercepts;
import org.apache.ibatis.plugin.Invocation;
import org.apache.ibatis.plugin.Plugin;
import org.apache.ibatis.plugin.Signature;

/** Fills an insert's entities before its SQL is built, so that dynamic SQL sees the values. */
@Intercepts(
    @Signature(
        type = Executor.class,
        method = "update",
        args = {MappedStatement.class, Object.class}))
final class FillingInterceptor implements Interceptor {

  private final FieldFiller filler;

  FillingInterceptor(FieldFiller filler) {
    this.filler = filler;
  }

  @Override
  public Object plugin(Object target) {
    return target instanceof Executor ? Plugin.wrap(target, this) : target;
  }

  @Override
  public Object intercept(Invocation call) throws Exception {
    if (((MappedStatement) call.getArgs()[0]).getSqlCommandType() == SqlCommandType.INSERT) {
      filler.fillAll(Entities.in(call.getArgs()[1]));
    }
    return call.proceed();
  }
}
