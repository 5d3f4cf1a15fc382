CREATE TABLE account (id VARCHAR(32) PRIMARY KEY, code VARCHAR(32), tenant_id VARCHAR(32));
CREATE TABLE notice (notice_id BIGINT PRIMARY KEY, created_by VARCHAR(32), tenant_id VARCHAR(32));
