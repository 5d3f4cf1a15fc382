package io.idgen.store.jdbc;

/** When to create a missing table. */
public enum InitializeSchema {
  /** Only in an in-memory database. */
  EMBEDDED,
  /** In any database. */
  ALWAYS,
  /** In none. */
  NEVER
}
