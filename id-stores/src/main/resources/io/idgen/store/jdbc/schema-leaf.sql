-- The columns that Leaf reads, for a database that has no table of Leaf's yet, such as a test's.

CREATE TABLE IF NOT EXISTS leaf_alloc (
  biz_tag     VARCHAR(128) NOT NULL,
  max_id      BIGINT NOT NULL,
  step        INT NOT NULL,
  description VARCHAR(256),
  update_time TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL,
  PRIMARY KEY (biz_tag)
);
