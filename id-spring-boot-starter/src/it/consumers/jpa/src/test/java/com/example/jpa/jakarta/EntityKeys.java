package com.example.jpa.jakarta;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.snowflake.SnowflakeGenerator;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.annotation.Transactional;

/** Holds in the whole application and in the JPA slice, which Boot 4 has in another package. */
@Transactional
public abstract class EntityKeys {

  @Autowired EntityManager entities;
  @Autowired SnowflakeGenerator generator;

  @Test
  protected void eachEntityDrawsFromItsGenerator() {
    Account account = new Account();
    Invoice invoice = new Invoice();

    long before = generator.nextId();
    entities.persist(account);
    entities.persist(invoice);
    entities.flush();

    assertThat(account.id).isStrictlyBetween(before, generator.nextId());
    assertThat(invoice.id).isBetween(5000, 999_999);
  }

  @Test
  protected void aKeyThatIsSetIsKept() {
    Account account = new Account();
    account.id = 17L;

    entities.merge(account);

    assertThat(stored("select id from Account")).containsExactly(17L);
  }

  @Test
  protected void thePartsOfAnIdClassAreFilled() {
    Line persisted = new Line();
    Line partlySet = new Line();
    partlySet.code = "mine";

    long before = generator.nextId();
    entities.persist(persisted);
    Line merged = entities.merge(partlySet);

    assertThat(List.of(persisted.id, Long.valueOf(persisted.code), merged.id))
        .doesNotHaveDuplicates()
        .allMatch(id -> id > before);
    assertThat(stored("select code from Line where region = 'east' order by id"))
        .containsExactly(persisted.code, "mine");
  }

  @Test
  protected void otherFieldsAreFilledAfterTheEntitysCallbacksAndWithoutAnUpdate() {
    Sale sale = new Sale();

    entities.persist(sale);

    assertThat(sale.saleNo).startsWith("S");
    assertThat(sale.saleNoInCallback).isNull();
    assertThat(sale.token.version()).isEqualTo(4);
    assertThat(UUID.fromString(sale.dashed)).hasToString(sale.dashed);
    assertThat(stored("select saleNo from Sale where version = 0")).containsExactly(sale.saleNo);
  }

  @Test
  protected void otherFieldsAreFilledByMergeAndCascadeAndKeptWhenSet() {
    Sale sale = new Sale();
    sale.saleNo = "mine";

    Sale merged = entities.merge(sale);
    assertThat(merged.token).isNotNull();
    merged.followUp = new Sale();

    assertThat(stored("select saleNo from Sale order by id"))
        .containsExactly("mine", merged.followUp.saleNo)
        .doesNotContainNull();
  }

  @Test
  protected void anUpdateFillsNothing() {
    Sale sale = new Sale();
    entities.persist(sale);

    sale.dashed = null;
    entities.persist(sale);

    assertThat(stored("select dashed from Sale")).containsOnlyNulls();
  }

  private List<Object> stored(String query) {
    entities.flush();
    return entities.createQuery(query, Object.class).getResultList();
  }
}
