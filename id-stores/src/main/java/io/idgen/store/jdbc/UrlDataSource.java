package io.idgen.store.jdbc;

import io.idgen.internal.support.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Connects to a URL, and keeps a password in it out of the driver's errors, which can quote it. */
final class UrlDataSource extends DriverManagerDataSource {

  private static final Pattern PASSWORD =
      Pattern.compile("(?i)password=([^&;]+)|//[^/:]+:([^/]+)@");

  UrlDataSource(String url) {
    super(url);
  }

  @Override
  protected Connection getConnectionFromDriverManager(String url, Properties properties)
      throws SQLException {
    try {
      return super.getConnectionFromDriverManager(url, properties);
    } catch (SQLException e) {
      String original = Failures.describe(e);
      String masked = original;
      for (Matcher found = PASSWORD.matcher(url); found.find(); ) {
        masked = masked.replace(found.group(found.group(1) != null ? 1 : 2), "******");
      }
      throw masked.equals(original)
          ? e
          : new SQLException(masked, e.getSQLState(), e.getErrorCode());
    }
  }
}
