package io.idgen.testing;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.awaitility.Awaitility.await;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.FileSystemUtils;

/** PostgreSQL with a streaming replica that falls behind and is then promoted. */
final class PostgresWithReplica extends LossyDatabase {

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private EmbeddedPostgres primary;
  private EmbeddedPostgres replica;

  PostgresWithReplica() throws IOException {}

  @Override
  int startServers() throws IOException {
    Path original = home.resolve("primary");
    Path copy = home.resolve("replica");
    start(original).close();
    FileSystemUtils.copyRecursively(original, copy);
    Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwx------"));
    primary = start(original);
    Files.createFile(copy.resolve("standby.signal"));
    Files.writeString(
        copy.resolve("postgresql.auto.conf"),
        "primary_conninfo = 'host=127.0.0.1 port=" + primary.getPort() + " user=postgres'\n",
        APPEND);
    replica = start(copy);
    return primary.getPort();
  }

  @Override
  TestDatabase at(int port) {
    return new TestDatabase("jdbc:postgresql://127.0.0.1:" + port + "/postgres", "postgres", "");
  }

  @Override
  public void keepUpToHere() {
    String written =
        at(primary.getPort()).jdbc().queryForObject("SELECT pg_current_wal_lsn()", String.class);
    awaitOnReplica("SELECT pg_last_wal_replay_lsn() >= '" + written + "'");
    onReplica().execute("ALTER SYSTEM SET primary_conninfo = ''");
    onReplica().execute("SELECT pg_reload_conf()");
    awaitOnReplica("SELECT count(*) = 0 FROM pg_stat_wal_receiver");
  }

  @Override
  int fallBack() throws IOException {
    primary.close();
    return promote();
  }

  @Override
  int demote() {
    JdbcTemplate onPrimary = at(primary.getPort()).jdbc();
    onPrimary.execute("ALTER SYSTEM SET default_transaction_read_only = on");
    onPrimary.execute("SELECT pg_reload_conf()");
    keepUpToHere();
    return promote();
  }

  private int promote() {
    onReplica().execute("SELECT pg_promote()");
    awaitOnReplica("SELECT NOT pg_is_in_recovery()");
    return replica.getPort();
  }

  @Override
  void stopServers() throws IOException {
    for (EmbeddedPostgres server : new EmbeddedPostgres[] {replica, primary}) {
      if (server != null) {
        server.close();
      }
    }
  }

  private JdbcTemplate onReplica() {
    return at(replica.getPort()).jdbc();
  }

  private void awaitOnReplica(String condition) {
    await(condition)
        .atMost(PATIENCE)
        .until(() -> onReplica().queryForObject(condition, Boolean.class));
  }

  private static EmbeddedPostgres start(Path data) throws IOException {
    return EmbeddedPostgres.builder()
        .setOverrideWorkingDirectory(Path.of("target", "postgres").toAbsolutePath().toFile())
        .setDataDirectory(data)
        .setCleanDataDirectory(false)
        .setServerConfig("listen_addresses", "127.0.0.1")
        .setServerConfig("synchronous_commit", "on")
        .setPGStartupWait(PATIENCE)
        .setOutputRedirector(Redirect.DISCARD)
        .start();
  }
}
