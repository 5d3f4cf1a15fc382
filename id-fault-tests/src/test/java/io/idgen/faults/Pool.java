package io.idgen.faults;

import io.idgen.IdGenerators;
import io.idgen.lease.SlotRecord;
import io.idgen.support.StoreKey;
import io.idgen.testing.TestRedis;
import redis.clients.jedis.Jedis;

/** The default pool as a server holds it. */
final class Pool {

  static final String KEY =
      "idgen:lease:" + new StoreKey("default", IdGenerators.DEFAULT).encoded();

  private Pool() {}

  /** Returns where the latest grant of slot 0 that this master knows of ends, or 0. */
  static long grantedUntil(TestRedis master) {
    try (Jedis redis = master.connect()) {
      String record = redis.hget(KEY, "0");
      return record == null ? 0 : SlotRecord.decode(record).until();
    }
  }
}
