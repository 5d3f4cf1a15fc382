package io.idgen.store.jdbc;

import com.alibaba.druid.pool.DruidDataSource;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Opens connections the way one of the application's sources does, and takes none from a pool. */
class NewConnections extends DelegatingDataSource {

  private NewConnections(DataSource target) {
    super(target);
  }

  static DataSource of(DataSource target) {
    return Targets.is(target, Targets.DRUID) ? new OfDruid(target) : new NewConnections(target);
  }

  /** Spring's and Druid's sources have no such timeout of their own, but drivers heed this one. */
  @Override
  public void setLoginTimeout(int seconds) {
    DriverManager.setLoginTimeout(seconds);
  }

  /** Goes through Druid's filters, password callback and initial statements, but not its pool. */
  private static final class OfDruid extends NewConnections {

    OfDruid(DataSource druid) {
      super(druid);
    }

    @Override
    public Connection getConnection() throws SQLException {
      DruidDataSource druid = (DruidDataSource) obtainTargetDataSource();
      druid.init();
      return druid.createPhysicalConnection().getPhysicalConnection();
    }
  }
}
