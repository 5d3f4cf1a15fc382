package io.idgen.store.jdbc;

import io.idgen.testing.TestDatabase;

class MariaDbStoreTest extends MySqlStoreContract {

  @Override
  TestDatabase newDatabase() {
    return TestDatabase.Kind.MARIADB.create();
  }
}
