package io.idgen.store.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.ReadFrom;
import io.lettuce.core.RedisClient;
import io.lettuce.core.cluster.RedisClusterClient;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.DirectFieldAccessor;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisStaticMasterReplicaConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnection;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/**
 * Connects to the master of the application's Sentinels, Cluster or list of servers, through a copy
 * of its client that differs in two ways.
 *
 * <p>It gives up on a node quickly. Lettuce asks Sentinels in turn and waits for every node of a
 * Cluster, by default for a minute each time, so one silent machine would hide a master that is
 * well.
 *
 * <p>It reads from the master, which also makes Lettuce listen to the Sentinels. A plain connection
 * stays with a deposed master, which grants the ticks that its successor grants to others.
 * Sentinels that refuse to be listened to are asked instead: see {@link SentinelPoll}.
 */
final class MasterFinder {

  private final RedisConfiguration nodes;
  private final LettuceClientConfiguration settings;

  /** Kept between connections, so that it remembers a Cluster's nodes. */
  private @Nullable LettuceConnectionFactory copy;

  private boolean closed;

  private MasterFinder(RedisConfiguration nodes, LettuceClientConfiguration settings) {
    this.nodes = nodes;
    this.settings = settings;
  }

  /** Returns a finder, or null if the factory knows a single server. */
  static @Nullable MasterFinder of(LettuceConnectionFactory factory) {
    RedisConfiguration nodes =
        factory.isClusterAware()
            ? factory.getClusterConfiguration()
            : factory.isRedisSentinelAware()
                ? factory.getSentinelConfiguration()
                : listedNodes(factory);
    return nodes == null ? null : new MasterFinder(nodes, adapt(factory.getClientConfiguration()));
  }

  LettuceLink connect() {
    LettuceConnectionFactory factory = copy();
    if (factory.getRequiredNativeClient() instanceof RedisClusterClient cluster) {
      cluster.refreshPartitions();
    }
    try {
      LettuceConnection connection = (LettuceConnection) factory.getConnection();
      return new LettuceLink(connection.getNativeConnection(), connection::close);
    } catch (RuntimeException e) {
      if (nodes instanceof RedisSentinelConfiguration sentinels && wasRefused(e)) {
        String name =
            Objects.requireNonNull(Objects.requireNonNull(sentinels.getMaster()).getName());
        return SentinelPoll.connect((RedisClient) factory.getRequiredNativeClient(), name);
      }
      throw e;
    }
  }

  synchronized void close() {
    closed = true;
    if (copy != null) {
      copy.destroy();
    }
  }

  private synchronized LettuceConnectionFactory copy() {
    if (closed) {
      throw new IllegalStateException("The application's Redis client is closed");
    }
    if (copy == null) {
      copy = new LettuceConnectionFactory(nodes, settings);
      copy.setShareNativeConnection(false);
      copy.afterPropertiesSet();
    }
    return copy;
  }

  /** Lettuce reports a refused subscription as suppressed, with one failure for each Sentinel. */
  private static boolean wasRefused(RuntimeException failure) {
    return RedisScripts.isRefusal(failure)
        || Arrays.stream(NestedExceptionUtils.getMostSpecificCause(failure).getSuppressed())
            .anyMatch(RedisScripts::isRefusal);
  }

  /** Spring Data has no getter for a static master and its replicas. */
  private static @Nullable RedisConfiguration listedNodes(LettuceConnectionFactory factory) {
    DirectFieldAccessor fields = new DirectFieldAccessor(factory);
    return fields.isReadableProperty("configuration")
            && fields.getPropertyValue("configuration")
                instanceof RedisStaticMasterReplicaConfiguration listed
        ? listed
        : null;
  }

  /** A proxy, because each line of Spring Data has other settings that would have to be copied. */
  private static LettuceClientConfiguration adapt(LettuceClientConfiguration settings) {
    ClientOptions options = settings.getClientOptions().orElseGet(ClientOptions::create);
    ClientOptions impatient =
        options
            .mutate()
            .socketOptions(
                options
                    .getSocketOptions()
                    .mutate()
                    .connectTimeout(LettuceLink.REPLY_TIMEOUT)
                    .build())
            .build();
    InvocationHandler handler =
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "getCommandTimeout" -> LettuceLink.REPLY_TIMEOUT;
              case "getClientOptions" -> Optional.of(impatient);
              case "getReadFrom" -> Optional.of(ReadFrom.UPSTREAM);
              default -> method.invoke(settings, arguments);
            };
    Class<LettuceClientConfiguration> type = LettuceClientConfiguration.class;
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
