package io.idgen.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A real database, at an address that stays the same, which can lose commits that it confirmed. */
public abstract class LossyDatabase implements AutoCloseable {

  /** The ways in which a database loses commits. */
  public enum Kind {
    POSTGRESQL_REPLICA,
    MARIADB_REPLICA,
    MARIADB_DUMP;

    public LossyDatabase start() throws Exception {
      LossyDatabase database =
          switch (this) {
            case POSTGRESQL_REPLICA -> new PostgresWithReplica();
            case MARIADB_REPLICA -> new MariaDbWithReplica();
            case MARIADB_DUMP -> new MariaDbWithDump();
          };
      try {
        database.open();
        return database;
      } catch (Exception e) {
        database.close();
        throw e;
      }
    }
  }

  final Path home = Files.createTempDirectory("test-lossy");
  private Proxy address;
  private TestDatabase database;

  LossyDatabase() throws IOException {}

  /** Returns the database as applications reach it, before the loss and after. */
  public final TestDatabase database() {
    return database;
  }

  /** Returns the path that leads to whichever server is the primary. */
  public final Proxy address() {
    return address;
  }

  /** Keeps what is committed so far. Whatever is committed from now on will be lost. */
  public abstract void keepUpToHere() throws Exception;

  /** Breaks all connections, and comes back with what {@link #keepUpToHere} kept. */
  public final void loseTheRest() throws Exception {
    address.silence();
    address.moveTo(fallBack());
    address.restore();
    address.resetConnections();
  }

  /**
   * Promotes the replica with nothing lost. The old primary turns read-only, and keeps its
   * connections.
   */
  public final void switchOver() {
    address.moveTo(demote());
  }

  @Override
  public final void close() throws IOException {
    if (address != null) {
      address.close();
    }
    stopServers();
    FileSystemUtils.deleteRecursively(home);
  }

  /** Starts the servers, and returns the primary's port. */
  abstract int startServers() throws Exception;

  /** Returns the applications' database on the server at this port. */
  abstract TestDatabase at(int port);

  /** Loses the latest commits, and returns the port of the primary from now on. */
  abstract int fallBack() throws Exception;

  /** Makes the primary read-only, and returns the port of the primary from now on. */
  int demote() {
    throw new UnsupportedOperationException("Only PostgreSQL is set up for a switchover");
  }

  abstract void stopServers() throws IOException;

  private void open() throws Exception {
    address = new Proxy(startServers());
    database = at(address.port());
  }
}
