CREATE TABLE IF NOT EXISTS sample_user (
  id    BIGINT       NOT NULL PRIMARY KEY,
  name  VARCHAR(64)  NOT NULL,
  age   INT          NOT NULL,
  email VARCHAR(254) NOT NULL
);
