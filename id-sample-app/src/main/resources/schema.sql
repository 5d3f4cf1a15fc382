CREATE TABLE IF NOT EXISTS sample_user (
  id    BIGINT       NOT NULL PRIMARY KEY,
  name  VARCHAR(64)  NOT NULL,
  age   INT          NOT NULL,
  email VARCHAR(254) NOT NULL
);

CREATE TABLE IF NOT EXISTS sample_order (
  id       BIGINT      NOT NULL PRIMARY KEY,
  order_no VARCHAR(32) NOT NULL UNIQUE,
  user_id  BIGINT      NOT NULL,
  item     VARCHAR(64) NOT NULL
);
