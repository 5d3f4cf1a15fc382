-- For PostgreSQL. Each table is needed only where its store is in use.

CREATE TABLE IF NOT EXISTS idgen_counter (
  name        VARCHAR(400) NOT NULL,
  last_issued BIGINT NOT NULL,
  PRIMARY KEY (name)
);

CREATE TABLE IF NOT EXISTS idgen_lease (
  pool    VARCHAR(400) NOT NULL,
  slot    INT NOT NULL,
  content VARCHAR(4000) NOT NULL,
  PRIMARY KEY (pool, slot)
);
