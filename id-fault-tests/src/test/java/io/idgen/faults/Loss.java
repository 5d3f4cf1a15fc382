package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.TestRedis;

/** The ways in which one Redis loses data. */
enum Loss {
  FLUSHALL {
    @Override
    void strike(TestRedis redis) {
      Admin.run(redis, "FLUSHALL");
    }
  },

  EVICTION {
    @Override
    void strike(TestRedis redis) {
      Admin.run(redis, "CONFIG SET maxmemory-policy allkeys-random");
      Admin.run(redis, "CONFIG SET maxmemory 4mb");
      for (int i = 0; Pool.grantedUntil(redis) != 0; i++) {
        assertThat(i).as("values written without evicting the pool").isLessThan(5_000);
        Admin.run(redis, "SETRANGE filler-" + i + " 200000 x");
      }
      Admin.run(redis, "CONFIG SET maxmemory 0");
    }
  },

  RESTART_EMPTY {
    @Override
    void strike(TestRedis redis) {
      restart(redis);
      assertThat(Admin.run(redis, "EXISTS saved")).isEqualTo("0");
    }
  },

  OLDER_SNAPSHOT {
    @Override
    void prepare(TestRedis redis) {
      Admin.run(redis, "SET saved yes");
      Admin.run(redis, "SAVE");
    }

    @Override
    void strike(TestRedis redis) {
      restart(redis);
      assertThat(Admin.run(redis, "EXISTS saved")).isEqualTo("1");
    }
  };

  /** Marks the moment to which the data will fall back, if it is not lost altogether. */
  void prepare(TestRedis redis) {}

  abstract void strike(TestRedis redis);

  private static void restart(TestRedis redis) {
    redis.kill();
    redis.start();
  }
}
