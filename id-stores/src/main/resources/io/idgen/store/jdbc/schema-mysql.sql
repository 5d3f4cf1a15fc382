-- For MySQL and MariaDB. Each table is needed only where its store is in use.

CREATE TABLE IF NOT EXISTS idgen_counter (
  name        VARCHAR(400) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  last_issued BIGINT NOT NULL,
  PRIMARY KEY (name)
) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS idgen_lease (
  pool    VARCHAR(400) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  slot    INT NOT NULL,
  content VARCHAR(4000) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  PRIMARY KEY (pool, slot)
) ENGINE = InnoDB;
