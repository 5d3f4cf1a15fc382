package io.idgen.mybatis;

import io.idgen.fields.FieldFiller;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.ibatis.executor.BatchExecutor;
import org.apache.ibatis.executor.Executor;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.plugin.Interceptor;
import org.apache.ibatis.plugin.Intercepts;
import org.apache.ibatis.plugin.Invocation;
import org.apache.ibatis.plugin.Plugin;
import org.apache.ibatis.plugin.Signature;

/**
 * Fills an insert's entities before its SQL is built, so that dynamic SQL sees the values.
 *
 * <p>A library's {@code saveBatch} shows its entities one at a time, and a serial costs a round
 * trip for each. So all but its first insert wait for the flush, and are filled together. Drawing
 * ahead instead would leave gaps. The inserts of any other batch session never wait, because its
 * caller may read or change an entity between them.
 */
@Intercepts({
  @Signature(
      type = Executor.class,
      method = "update",
      args = {MappedStatement.class, Object.class}),
  @Signature(
      type = Executor.class,
      method = "flushStatements",
      args = {}),
  @Signature(type = Executor.class, method = "commit", args = boolean.class),
  @Signature(type = Executor.class, method = "rollback", args = boolean.class)
})
final class FillingInterceptor implements Interceptor {

  private static final Integer BATCHED = BatchExecutor.BATCH_UPDATE_RETURN_VALUE;

  private record Update(MappedStatement statement, Object parameter) {}

  private enum Mode {
    UNDECIDED,
    AT_ONCE,
    AT_FLUSH
  }

  private final FieldFiller filler;
  private final BooleanSupplier insideBatchSave;
  private final List<Update> waiting = new ArrayList<>();
  private Mode mode = Mode.UNDECIDED;

  FillingInterceptor(FieldFiller filler, BooleanSupplier insideBatchSave) {
    this.filler = filler;
    this.insideBatchSave = insideBatchSave;
  }

  /** Each executor gets an interceptor of its own, which like the executor serves one thread. */
  @Override
  public Object plugin(Object target) {
    return target instanceof Executor
        ? Plugin.wrap(target, new FillingInterceptor(filler, insideBatchSave))
        : target;
  }

  @Override
  public Object intercept(Invocation call) throws Exception {
    switch (call.getMethod().getName()) {
      case "update" -> {
        return update(call, new Update((MappedStatement) call.getArgs()[0], call.getArgs()[1]));
      }
      case "rollback" -> waiting.clear();
      default -> sendWaiting((Executor) call.getTarget());
    }
    return call.proceed();
  }

  private Object update(Invocation call, Update update) throws Exception {
    if (mode == Mode.AT_FLUSH) {
      waiting.add(update);
      return BATCHED;
    }
    List<Object> entities = entitiesOf(update);
    if (entities.isEmpty()) {
      return call.proceed();
    } else if (entities.size() > 1) {
      filler.fillAll(entities);
      return call.proceed();
    }
    filler.fill(entities.get(0));
    Object result = call.proceed();
    if (mode == Mode.UNDECIDED && !filler.fieldsOf(entities.get(0).getClass()).isEmpty()) {
      mode =
          BATCHED.equals(result) && insideBatchSave.getAsBoolean() ? Mode.AT_FLUSH : Mode.AT_ONCE;
    }
    return result;
  }

  private void sendWaiting(Executor executor) throws SQLException {
    if (waiting.isEmpty()) {
      return;
    }
    List<Update> updates = List.copyOf(waiting);
    waiting.clear();
    List<Object> entities = new ArrayList<>(updates.size());
    updates.forEach(update -> entities.addAll(entitiesOf(update)));
    filler.fillAll(entities);
    for (Update update : updates) {
      executor.update(update.statement(), update.parameter());
    }
  }

  private static List<Object> entitiesOf(Update update) {
    return update.statement().getSqlCommandType() == SqlCommandType.INSERT
        ? Entities.in(update.parameter())
        : List.of();
  }
}
