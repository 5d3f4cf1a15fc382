package io.idgen.mybatisflex;

import com.mybatisflex.annotation.KeyType;
import com.mybatisflex.annotation.Table;
import com.mybatisflex.core.FlexGlobalConfig;
import com.mybatisflex.core.keygen.MybatisKeyGeneratorUtil;
import com.mybatisflex.core.table.IdInfo;
import com.mybatisflex.core.table.TableInfoFactory;
import io.idgen.mybatis.KeyFinder;
import java.util.List;
import org.springframework.core.annotation.AnnotatedElementUtils;

/** The primary keys of MyBatis-Flex's entities. */
final class FlexKeys implements KeyFinder {

  @Override
  public List<Key> keysOf(Class<?> entity) {
    if (!AnnotatedElementUtils.hasAnnotation(entity, Table.class)) {
      return List.of();
    }
    return TableInfoFactory.ofEntityClass(entity).getPrimaryKeyList().stream()
        .map(key -> new Key(key.getProperty(), isFromDatabase(key)))
        .toList();
  }

  private static boolean isFromDatabase(IdInfo key) {
    KeyType type =
        MybatisKeyGeneratorUtil.getKeyType(key, FlexGlobalConfig.getDefaultConfig().getKeyConfig());
    return type == KeyType.Auto || type == KeyType.Sequence;
  }
}
