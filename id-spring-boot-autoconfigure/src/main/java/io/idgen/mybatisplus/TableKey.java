package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.core.metadata.TableInfo;
import com.baomidou.mybatisplus.core.metadata.TableInfoHelper;
import io.idgen.IdSetupException;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** An entity's key, and the generator that its {@link IdFrom} names, if it has one. */
record TableKey(TableInfo table, @Nullable String generator) {

  /** Returns null unless it is an entity with a key. Refuses an annotation without effect. */
  static @Nullable TableKey of(Class<?> type) {
    TableInfo table = TableInfoHelper.getTableInfo(type);
    if (table == null) {
      return null;
    }
    Class<?> entity = table.getEntityType();
    IdFrom[] found = {entity.getAnnotation(IdFrom.class)};
    ReflectionUtils.doWithFields(
        entity,
        field -> {
          if (!field.getName().equals(table.getKeyProperty())) {
            throw misplaced(entity.getName() + "." + field.getName() + " is not the key");
          }
          found[0] = found[0] == null ? field.getAnnotation(IdFrom.class) : found[0];
        },
        field -> field.isAnnotationPresent(IdFrom.class));
    if (found[0] != null && !(table.havePK() && table.getIdType() == IdType.ASSIGN_ID)) {
      throw misplaced(entity.getName() + " has no key of type ASSIGN_ID");
    }
    String generator = found[0] == null ? null : found[0].value().strip();
    return table.havePK() ? new TableKey(table, generator) : null;
  }

  String field() {
    return table.getEntityType().getName() + "." + table.getKeyProperty();
  }

  private static IdSetupException misplaced(String problem) {
    return new IdSetupException(
        problem + ", so its @IdFrom has no effect.",
        "Use @IdFrom with a @TableId(type = IdType.ASSIGN_ID), or remove it.");
  }
}
