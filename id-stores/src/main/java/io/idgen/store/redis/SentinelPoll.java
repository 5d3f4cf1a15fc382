package io.idgen.store.redis;

import io.lettuce.core.RedisClient;
import io.lettuce.core.sentinel.api.StatefulRedisSentinelConnection;
import java.net.SocketAddress;
import java.time.Duration;

/**
 * Follows a master through a Sentinel that tells nothing but its address. A script is sent only if
 * the Sentinel has named the same server within the last half second, which is well inside the
 * margin that the lease rules leave for a failover.
 */
final class SentinelPoll {

  private static final long TRUSTED_NANOS = Duration.ofMillis(500).toNanos();

  private final StatefulRedisSentinelConnection<String, String> sentinel;
  private final String masterName;
  private final SocketAddress master;
  private volatile long askedNanos = System.nanoTime();

  private SentinelPoll(
      StatefulRedisSentinelConnection<String, String> sentinel, String masterName) {
    this.sentinel = sentinel;
    this.masterName = masterName;
    master = sentinel.sync().getMasterAddrByName(masterName);
  }

  /** Takes a client whose address is a list of Sentinels. */
  static LettuceLink connect(RedisClient client, String masterName) {
    StatefulRedisSentinelConnection<String, String> sentinel = client.connectSentinel();
    try {
      SentinelPoll poll = new SentinelPoll(sentinel, masterName);
      LettuceLink link = LettuceLink.to(client);
      return new LettuceLink(
          link.commands(),
          poll::check,
          () -> {
            link.close();
            LettuceLink.close(sentinel);
          });
    } catch (RuntimeException e) {
      sentinel.close();
      throw e;
    }
  }

  private void check(long deadline) {
    long now = System.nanoTime();
    if (now - askedNanos > TRUSTED_NANOS) {
      SocketAddress named =
          LettuceLink.await(sentinel.async().getMasterAddrByName(masterName), deadline);
      if (!master.equals(named)) {
        throw new IllegalStateException(
            "the Sentinel now names %s as the master, not %s".formatted(named, master));
      }
      askedNanos = now;
    }
  }
}
