package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.core.metadata.TableInfo;
import com.baomidou.mybatisplus.core.metadata.TableInfoHelper;
import io.idgen.mybatis.KeyFinder;
import java.util.List;

/** The primary keys of MyBatis-Plus's entities. */
final class TableKeys implements KeyFinder {

  @Override
  public List<Key> keysOf(Class<?> entity) {
    TableInfo table = TableInfoHelper.getTableInfo(entity);
    if (table == null || !table.havePK()) {
      return List.of();
    }
    boolean fromDatabase = table.getIdType() == IdType.AUTO || table.getKeySequence() != null;
    return List.of(new Key(table.getKeyProperty(), fromDatabase));
  }
}
