package com.example.aot;

import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import io.idgen.hibernate.GeneratedId;
import io.idgen.mybatisplus.IdFrom;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Inserts into one table through both persistence libraries. */
@Component
class Rows {

  @Entity(name = "account")
  @TableName("account")
  public static class Account {
    @Id
    @GeneratedId
    @IdFrom("default")
    Long id;
  }

  interface AccountMapper extends BaseMapper<Account> {}

  private final EntityManager jpa;
  private final TransactionTemplate transactions;
  private final AccountMapper mapper;

  /**
   * The mapper is added by hand, so that the test does not depend on how AOT treats mapper scans.
   */
  Rows(EntityManager jpa, TransactionTemplate transactions, SqlSessionTemplate mybatis) {
    this.jpa = jpa;
    this.transactions = transactions;
    mybatis.getConfiguration().addMapper(AccountMapper.class);
    mapper = mybatis.getMapper(AccountMapper.class);
  }

  long insertWithJpa() {
    Account account = new Account();
    transactions.executeWithoutResult(status -> jpa.persist(account));
    return account.id;
  }

  long insertWithMybatisPlus() {
    Account account = new Account();
    mapper.insert(account);
    return account.id;
  }
}
