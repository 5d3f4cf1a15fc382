create table customer (id bigint primary key, name varchar(40));
create table idgen_counter (name varchar(400) primary key, last_issued bigint not null);
create table purchase (id int primary key, customer_id bigint);
create table coupon (id varchar(17) primary key);
create table upload (id char(32) primary key);
