package com.example.batch;

import io.idgen.IdGenerator;
import io.idgen.Idgen;
import io.idgen.store.redis.RedisStores;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Prints IDs from the Redis at the host and port that it is given. */
public final class Job {

  private Job() {}

  public static void main(String[] args) {
    var factory = new LettuceConnectionFactory(args[0], Integer.parseInt(args[1]));
    factory.afterPropertiesSet();
    try (var redis = new RedisStores(factory);
        var idgen = Idgen.builder().leaseStore(redis.leases()).build()) {
      IdGenerator ids = idgen.newSnowflake();
      for (long id : ids.nextIds(10_000)) {
        System.out.println("ID " + id);
      }
    } finally {
      factory.destroy();
    }
  }
}
