package io.idgen.store.redis;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Failures;
import io.idgen.store.redis.RedisScripts.Script;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.jedis.JedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/**
 * Chooses the Redis databases that hold a pool. Services often share a server and each take a
 * database number, so they meet in database 0. Older versions look only in the application's own
 * database, so a slot is held there as well.
 */
final class LeaseDatabases {

  /** The list that stands for the connection's database, which needs no {@code SELECT}. */
  static final String OWN = "";

  private static final Script FIND = RedisScripts.load("find-database");
  private static final Script SELECT_EACH = RedisScripts.load("listed-databases", "select-each");

  private final RedisScripts scripts;
  private final @Nullable Integer configured;
  private final @Nullable Integer ofFactory;
  private volatile @Nullable String chosen;

  /** Takes the value of {@code idgen.redis.database}, if it is set. */
  LeaseDatabases(
      RedisScripts scripts, RedisConnectionFactory factory, @Nullable Integer configured) {
    this.scripts = scripts;
    this.configured = configured;
    if (factory instanceof LettuceConnectionFactory lettuce) {
      ofFactory = lettuce.getDatabase();
    } else {
      ofFactory = factory instanceof JedisConnectionFactory jedis ? jedis.getDatabase() : null;
    }
  }

  /**
   * Returns the databases' numbers with commas between them, or {@link #OWN}.
   *
   * @throws IdSetupException if scripts cannot reach them
   */
  String list(String key) {
    String list = chosen;
    if (list == null) {
      list = choose(key);
      chosen = list;
    }
    return list;
  }

  private String choose(String key) {
    Integer own = ofFactory != null ? ofFactory : find(key);
    if (own == null && configured == null) {
      LoggerFactory.getLogger(LeaseDatabases.class)
          .warn(
              "Redis refuses SELECT in scripts, so leases stay in this client's database. Services"
                  + " in other databases are another pool, and can issue the same IDs. If all use"
                  + " one database, set idgen.redis.database to its number.");
    }
    int meetingPlace = configured != null ? configured : 0;
    if (own == null || own == meetingPlace) {
      return OWN;
    }
    String list = configured != null ? configured.toString() : "0," + own;
    try {
      scripts.run(SELECT_EACH, key, List.of(list));
      return list;
    } catch (RuntimeException e) {
      if (!RedisScripts.isRefusal(e)) {
        throw e;
      }
      throw new IdSetupException(
          "The application uses Redis database %s, and its scripts cannot reach the leases in database %s: %s"
              .formatted(own, meetingPlace, Failures.describe(e)),
          ("Let scripts run SELECT, or set idgen.redis.database=%s. Only services that keep their"
                  + " leases in that database are then kept apart from this one.")
              .formatted(own),
          e);
    }
  }

  /** Asks the server, for a client such as Redisson's, whose factory does not tell. */
  private @Nullable Integer find(String key) {
    try {
      String found = scripts.run(FIND, key, List.of("mark-" + UUID.randomUUID()));
      return found.equals("unknown") ? null : Integer.valueOf(found);
    } catch (RuntimeException e) {
      if (RedisScripts.isRefusal(e)) {
        return null;
      }
      throw e;
    }
  }
}
