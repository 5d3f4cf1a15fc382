package io.idgen.shardingsphere;

import io.idgen.IdGenerators;
import java.util.Collection;
import java.util.Properties;
import org.apache.shardingsphere.infra.algorithm.core.ShardingSphereAlgorithm;
import org.apache.shardingsphere.infra.algorithm.core.context.AlgorithmSQLContext;

/**
 * The key generator of type {@code IDGEN}. Its property {@code name} picks a generator, and without
 * it the default one serves. ShardingSphere makes one of the two subclasses through a service
 * loader: its interface moved to another package in 5.5.3.
 */
public abstract sealed class IdgenKeyGenerateAlgorithm implements ShardingSphereAlgorithm {

  /** For ShardingSphere 5.5.0 to 5.5.2. */
  public static final class Before553 extends IdgenKeyGenerateAlgorithm
      implements org.apache.shardingsphere.infra.algorithm.keygen.core.KeyGenerateAlgorithm {}

  /** For ShardingSphere 5.5.3 and later. */
  public static final class Since553 extends IdgenKeyGenerateAlgorithm
      implements org.apache.shardingsphere.infra.algorithm.keygen.spi.KeyGenerateAlgorithm {}

  static final String TYPE = "IDGEN";

  private String name = IdGenerators.DEFAULT;

  @Override
  public void init(Properties properties) {
    name = ShardingSphereHook.generatorIn(properties);
  }

  /** Implements the one method that both interfaces have. */
  public Collection<? extends Comparable<?>> generateKeys(AlgorithmSQLContext sql, int count) {
    return ShardingSphereHook.current().keysFrom(name).apply(count);
  }

  @Override
  public String getType() {
    return TYPE;
  }
}
