create table customer (id bigint primary key, name varchar(40));
create table idgen_counter (name varchar(400) primary key, last_issued bigint not null);
