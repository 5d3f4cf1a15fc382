package com.example.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerators;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.jdbc.core.JdbcTemplate;

/** The starter makes its own tables here, as it does in any embedded database. */
@SpringBootTest
class DatabaseStoreTest {

  @Autowired IdGenerators generators;
  @Autowired JdbcTemplate database;

  @Test
  void theSlotIsLeasedInTheDatabase() {
    int slot = (int) (generators.get("default").nextId() >> 12 & 1023);

    assertThat(database.queryForList("select slot from idgen_lease", Integer.class)).contains(slot);
  }

  @Test
  void aSequenceCountsInTheDatabase() {
    assertThat(generators.get("tickets").nextIds(3)).containsExactly(1, 2, 3);

    assertThat(
            database.queryForObject(
                "select last_issued from idgen_counter where name = 'default:tickets'", Long.class))
        .isEqualTo(3);
  }
}
