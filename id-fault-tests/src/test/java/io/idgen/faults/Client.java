package io.idgen.faults;

import java.util.Locale;

/** The Redis clients that Boot can be told to use. */
enum Client {
  LETTUCE,
  JEDIS;

  String property() {
    return "spring.data.redis.client-type=" + name().toLowerCase(Locale.ROOT);
  }
}
