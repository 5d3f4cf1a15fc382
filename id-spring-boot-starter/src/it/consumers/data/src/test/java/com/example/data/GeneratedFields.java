package com.example.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdGenerator;
import io.idgen.springdata.GeneratedId;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.annotation.Id;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** What holds in each Spring Data module. */
abstract class GeneratedFields {

  @Autowired IdGenerator generator;

  @DynamicPropertySource
  static void pointAtTheServers(DynamicPropertyRegistry properties) {
    Servers.register(properties);
  }

  abstract <T> T insert(T entity);

  abstract <T> T find(Object id, Class<T> type);

  @Test
  void aRecordIsCopiedWithItsValues() {
    long before = generator.nextId();

    Sale saved = insert(Sale.in("east"));

    assertThat(saved.id()).isStrictlyBetween(before, generator.nextId());
    assertThat(saved.number()).startsWith("east-S");
    assertThat(saved.token().version()).isEqualTo(4);
    assertThat(find(saved.id(), Sale.class)).isEqualTo(saved);
  }

  @Test
  void aKotlinDataClassIsCopiedWithItsValues() {
    long before = generator.nextId();
    Ticket blank = new Ticket(0, null, "2A");

    Ticket saved = insert(blank);

    assertThat(saved.getId()).isGreaterThan(before);
    assertThat(saved.getNumber()).startsWith("S");
    assertThat(find(saved.getId(), Ticket.class)).isEqualTo(saved);
    assertThat(blank).isEqualTo(new Ticket(0, null, "2A"));
  }

  @Test
  void aClassIsFilledInPlaceAfterAuditing() {
    Note note = new Note();

    insert(note);

    assertThat(UUID.fromString(note.id).version()).isEqualTo(7);
    assertThat(find(note.id, Note.class).created).isNotNull();
  }

  @Test
  void whatIsSetIsKept() {
    long id = generator.nextId();

    insert(new Sale(id, "mine", null, "east"));

    assertThat(find(id, Sale.class).number()).isEqualTo("mine");
    assertThat(find(id, Sale.class).token()).isNotNull();
  }

  @Test
  void aMissingKeyIsAnError() {
    assertThatThrownBy(() -> insert(Sale.in(null)))
        .hasMessageContaining("Sale.number counts for each shop, but that field is null");
  }

  record Item(@Id @GeneratedId Long id) {}

  record Basket(@Id Long id, List<Item> items) {}

  @Test
  void anAnnotationInsideAnAggregateIsAnError() {
    assertThatThrownBy(() -> insert(new Basket(1L, List.of(new Item(5L), new Item(null)))))
        .hasMessageContaining("Item.id has @GeneratedId, but it is saved inside");
  }

  record Foreign(@Id @io.idgen.hibernate.GeneratedId Long id) {}

  @Test
  void anotherLayersAnnotationIsAnError() {
    assertThatThrownBy(() -> insert(new Foreign(1L)))
        .hasMessageContaining("which serves JPA, but Spring Data maps the class");
  }
}
