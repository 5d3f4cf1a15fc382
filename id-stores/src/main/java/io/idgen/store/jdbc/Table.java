package io.idgen.store.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.dao.DataAccessException;
import org.springframework.util.StreamUtils;

/** A table that a store needs, under the name that the user chose. */
final class Table {

  private static final Pattern NAME = Pattern.compile("([A-Za-z_]\\w{0,62}\\.)?[A-Za-z_]\\w{0,62}");
  private static final String CREATE = "CREATE TABLE IF NOT EXISTS ";

  /** The kinds of table. */
  enum Kind {
    LEASES("idgen_lease", "idgen.jdbc.lease-table", "pool, slot, content"),
    COUNTERS("idgen_counter", "idgen.jdbc.counter-table", "name, last_issued"),
    LEAF("leaf_alloc", "idgen.jdbc.counter-table", "biz_tag, max_id, step");

    private final String scriptName;
    private final String property;
    private final String columns;

    Kind(String scriptName, String property, String columns) {
      this.scriptName = scriptName;
      this.property = property;
      this.columns = columns;
    }
  }

  private final Kind kind;
  private final String name;

  /** Checks the name, which becomes part of statements. With none, it is that in the script. */
  Table(Kind kind, @Nullable String chosen) {
    this.kind = kind;
    name = chosen == null || chosen.isBlank() ? kind.scriptName : chosen.strip();
    if (!NAME.matcher(name).matches()) {
      throw new IdSetupException(
          "%s is '%s', which is not a valid table name.".formatted(kind.property, chosen),
          "Give a table or schema.table without quotes. Each part is 1 to 63 ASCII letters, digits"
              + " and underscores, and does not begin with a digit.");
    }
  }

  String name() {
    return name;
  }

  /** Makes sure that the table is there. Any number of instances may do so at once. */
  void require(Database database, InitializeSchema mode) {
    if (problem(database) == null) {
      return;
    }
    DataAccessException refusal = null;
    if (mode == InitializeSchema.ALWAYS
        || (mode == InitializeSchema.EMBEDDED && database.isInMemory())) {
      try {
        database.write(definition(database));
      } catch (DataAccessException e) {
        refusal = e; // PostgreSQL and H2 can refuse the loser of a race in spite of IF NOT EXISTS.
      }
    }
    DataAccessException problem = problem(database);
    if (problem != null) {
      throw unusable(database, refusal != null ? refusal : problem);
    }
  }

  private @Nullable DataAccessException problem(Database database) {
    try {
      database.query("SELECT %s FROM %s WHERE 1 = 0".formatted(kind.columns, name), (row, n) -> n);
      return null;
    } catch (DataAccessException e) {
      return e;
    }
  }

  private IdSetupException unusable(Database database, DataAccessException cause) {
    return new IdSetupException(
        "The table %s (%s) is missing or cannot be read: %s"
            .formatted(name, kind.columns, Failures.describe(cause.getMostSpecificCause())),
        ("Create it with the script classpath:%s (its statement for %s), or set"
                + " idgen.jdbc.initialize-schema=always. If it has another name, set %s.%s")
            .formatted(
                script(database).getPath(),
                kind.scriptName,
                kind.property,
                kind == Kind.COUNTERS
                    ? " For Leaf's table, set idgen.jdbc.counter-format=leaf."
                    : ""),
        cause);
  }

  private ClassPathResource script(Database database) {
    String file = kind == Kind.LEAF ? "schema-leaf.sql" : database.dialect().script();
    return new ClassPathResource("io/idgen/store/jdbc/" + file, Table.class.getClassLoader());
  }

  /** Returns the script's statement for this table alone. */
  private String definition(Database database) {
    try (InputStream in = script(database).getInputStream()) {
      String script = StreamUtils.copyToString(in, UTF_8);
      int columns = script.indexOf('(', script.indexOf(CREATE + kind.scriptName));
      return CREATE + name + " " + script.substring(columns, script.indexOf(';', columns));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
