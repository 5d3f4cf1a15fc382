package io.idgen.mybatis;

import java.util.List;

/** What a library on top of MyBatis knows about an entity's primary key. Not for applications. */
public interface KeyFinder {

  /** Returns the parts of the key, or none if the library does not map the class. */
  List<Key> keysOf(Class<?> entity);

  /**
   * One field of a primary key.
   *
   * @param fromDatabase whether the database sets it, by auto-increment or from a sequence
   */
  record Key(String field, boolean fromDatabase) {}
}
