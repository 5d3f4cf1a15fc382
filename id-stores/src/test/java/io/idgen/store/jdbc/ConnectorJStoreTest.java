package io.idgen.store.jdbc;

import io.idgen.testing.TestDatabase;

/** MySQL's own driver, set to count the rows that were changed and not those that were found. */
class ConnectorJStoreTest extends MySqlStoreContract {

  @Override
  TestDatabase newDatabase() {
    return TestDatabase.Kind.CONNECTOR_J.create().with("?useAffectedRows=true");
  }
}
