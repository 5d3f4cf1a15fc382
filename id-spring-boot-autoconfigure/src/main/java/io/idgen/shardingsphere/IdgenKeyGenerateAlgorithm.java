package io.idgen.shardingsphere;

import io.idgen.IdGenerators;
import java.util.Collection;
import java.util.Properties;
import org.apache.shardingsphere.infra.algorithm.core.context.AlgorithmSQLContext;
import org.apache.shardingsphere.infra.algorithm.keygen.core.KeyGenerateAlgorithm;

/**
 * The key generator of type {@code IDGEN}. Its property {@code name} picks a generator, and without
 * it the default one serves. ShardingSphere makes this class through a service loader.
 */
public final class IdgenKeyGenerateAlgorithm implements KeyGenerateAlgorithm {

  static final String TYPE = "IDGEN";

  private String name = IdGenerators.DEFAULT;

  @Override
  public void init(Properties properties) {
    name = ShardingSphereHook.generatorIn(properties);
  }

  @Override
  public Collection<? extends Comparable<?>> generateKeys(AlgorithmSQLContext sql, int count) {
    return ShardingSphereHook.current().keysFrom(name).apply(count);
  }

  @Override
  public String getType() {
    return TYPE;
  }
}
