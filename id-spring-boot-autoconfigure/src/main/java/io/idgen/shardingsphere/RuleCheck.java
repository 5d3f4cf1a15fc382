package io.idgen.shardingsphere;

import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.shardingsphere.infra.algorithm.core.config.AlgorithmConfiguration;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import org.springframework.util.ClassUtils;
import org.springframework.util.function.SingletonSupplier;

/**
 * Reads the key generators from the rules of the application's data sources, once. ShardingSphere's
 * own {@code SNOWFLAKE} cannot be replaced, so a rule that still has it is reported.
 */
final class RuleCheck implements Integration {

  static final String LIBRARY = "ShardingSphere";
  static final String CONNECTION =
      "org.apache.shardingsphere.driver.jdbc.core.connection.ShardingSphereConnection";

  /** A path of public getters, whose classes would bring a hundred jars into this build. */
  private static final String KEY_GENERATORS =
      "contextManager.getDatabase(schema).ruleMetaData.configurations"
          + ".?[class.simpleName == 'ShardingRuleConfiguration'].![keyGenerators]";

  private final ObjectProvider<DataSource> dataSources;
  private final ShardingSphereHook hook;
  private final Supplier<Coverage> result = SingletonSupplier.of(this::check);

  RuleCheck(ObjectProvider<DataSource> dataSources, ShardingSphereHook hook) {
    this.dataSources = dataSources;
    this.hook = hook;
  }

  @Override
  public List<Coverage> coverage() {
    return List.of(result.get());
  }

  private Coverage check() {
    Class<?> ownConnection = ClassUtils.resolveClassName(CONNECTION, getClass().getClassLoader());
    List<Object> rules = new ArrayList<>();
    boolean found = false;
    for (DataSource dataSource : dataSources) {
      try (Connection connection = dataSource.getConnection()) {
        if (connection.isWrapperFor(ownConnection)) {
          found = true;
          rules.addAll(keyGeneratorsOf(connection.unwrap(ownConnection)));
        }
      } catch (SQLException | RuntimeException e) {
        return unchecked("a DataSource failed with " + e.getClass().getSimpleName());
      }
    }
    return found ? judge(rules) : unchecked("no DataSource bean leads to them");
  }

  private static List<?> keyGeneratorsOf(Object connection) {
    return Objects.requireNonNull(
        new SpelExpressionParser()
            .parseExpression(KEY_GENERATORS)
            .getValue(connection, List.class));
  }

  private Coverage judge(List<Object> rules) {
    Set<String> unleased = new TreeSet<>();
    for (Object rule : rules) {
      ((Map<?, ?>) rule)
          .forEach((name, value) -> {
            AlgorithmConfiguration generator = (AlgorithmConfiguration) value;
            if (generator.getType().equalsIgnoreCase(IdgenKeyGenerateAlgorithm.TYPE)) {
              var unused = hook.keysFrom(ShardingSphereHook.generatorIn(generator.getProps()));
            } else if (!generator.getType().equalsIgnoreCase("UUID")) {
              unleased.add("'%s' is of type %s".formatted(name, generator.getType()));
            }
          });
    }
    return unleased.isEmpty()
        ? Coverage.leased(LIBRARY, "its rules have no key generator but IDGEN and UUID")
        : Coverage.notLeased(
            LIBRARY, "the key generator " + String.join(", ", unleased) + "; change it to IDGEN");
  }

  private static Coverage unchecked(String cause) {
    return Coverage.notLeased(
        LIBRARY,
        "its rules could not be checked, as %s; only key generators of type IDGEN are leased"
            .formatted(cause));
  }
}
