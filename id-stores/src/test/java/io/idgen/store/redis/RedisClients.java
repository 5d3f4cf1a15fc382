package io.idgen.store.redis;

import io.idgen.lease.LeaseStore;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.jedis.JedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Servers, proxies and clients that are closed at the end of a test. */
final class RedisClients implements AfterEachCallback {

  /** The clients to choose from. */
  enum Kind {
    LETTUCE,
    JEDIS,
    /** One whose factory does not tell its database, like Redisson's. */
    UNKNOWN
  }

  private final Deque<AutoCloseable> owned = new ArrayDeque<>();

  <T extends AutoCloseable> T own(T resource) {
    owned.push(resource);
    return resource;
  }

  /** Returns the port of a proxy in front of a new server. */
  int behind(Proxy.Requests requests) throws IOException {
    return own(new Proxy(own(new TestRedis()).port(), requests)).port();
  }

  RedisConnectionFactory factory(Kind kind, int port, int database) {
    var server = new RedisStandaloneConfiguration(TestRedis.HOST, port);
    server.setDatabase(database);
    if (kind == Kind.LETTUCE) {
      LettuceConnectionFactory lettuce = new LettuceConnectionFactory(server);
      lettuce.afterPropertiesSet();
      owned.push(lettuce::destroy);
      return lettuce;
    }
    JedisConnectionFactory jedis = new JedisConnectionFactory(server);
    jedis.afterPropertiesSet();
    owned.push(jedis::destroy);
    return kind == Kind.JEDIS
        ? jedis
        : (RedisConnectionFactory)
            java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {RedisConnectionFactory.class},
                (proxy, method, arguments) -> method.invoke(jedis, arguments));
  }

  LeaseStore leases(Kind kind, int port, int database) {
    return own(new RedisStores(factory(kind, port, database))).leases();
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    while (!owned.isEmpty()) {
      owned.pop().close();
    }
  }
}
