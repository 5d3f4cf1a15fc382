package io.idgen.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.lease.SlotRecord;
import io.idgen.testing.LossyDatabase;
import io.idgen.testing.Proxy;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;

/** Leases in a PostgreSQL whose replica takes over. */
@Tag("long")
class DatabaseLeasesIT extends Scenario {

  private LossyDatabase database;

  @BeforeEach
  void startServers() throws Exception {
    database = rig.own(LossyDatabase.Kind.POSTGRESQL_REPLICA.start());
    database.database().jdbc().execute(schema());
  }

  @Test
  void databaseFailoverLosesAClaim() throws Exception {
    Proxy path = rig.own(new Proxy(database.address().port()));
    Instance holder = prepare(path);
    Instance newcomer = prepare(database.address());
    database.keepUpToHere();
    holder.start();
    holder.awaitRightTimestamps();

    path.silence();
    long granted = grants().getFirst();
    database.loseTheRest();
    assertThat(grants()).as("the grants that survived").isEmpty();

    assertTakesOverAbove(granted, newcomer);
  }

  @Test
  void oldPrimaryTurnsReadOnly() throws Exception {
    Instance app = prepare(database.address());
    app.start();
    app.awaitRightTimestamps();

    database.switchOver();
    long granted = grants().getFirst();
    Duration taken =
        Waits.until("a renewal on the new primary", () -> grants().getFirst() > granted);

    rig.report("renewed on the new primary after", taken);
    assertThat(taken).isLessThan(Duration.ofSeconds(10));
    app.awaitRightTimestamps();
  }

  private Instance prepare(Proxy path) throws IOException {
    String url =
        database.database().url().replace(":" + database.address().port(), ":" + path.port());
    return rig.prepare(
        List.of(),
        "idgen.lease-store=jdbc",
        "spring.datasource.url=" + url,
        "spring.datasource.username=" + database.database().username());
  }

  /** Returns where the grants end that the present primary knows of. */
  private List<Long> grants() {
    return database
        .database()
        .jdbc()
        .query(
            "SELECT content FROM idgen_lease WHERE slot = 0",
            (row, n) -> SlotRecord.decode(row.getString(1)).until());
  }

  private static String schema() throws IOException {
    return new ClassPathResource("io/idgen/store/jdbc/schema-postgresql.sql")
        .getContentAsString(UTF_8);
  }
}
