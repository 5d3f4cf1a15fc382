package io.idgen.hibernate;

import io.idgen.fields.FieldFiller;
import io.idgen.fields.GeneratedField;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hibernate.event.service.spi.EventListenerRegistry;
import org.hibernate.event.spi.EventEngine;
import org.hibernate.event.spi.EventType;
import org.hibernate.event.spi.PreInsertEvent;
import org.hibernate.event.spi.PreInsertEventListener;
import org.hibernate.jpa.event.spi.CallbackRegistry;
import org.hibernate.jpa.event.spi.CallbackRegistryConsumer;
import org.hibernate.jpa.event.spi.CallbackType;
import org.hibernate.persister.entity.EntityPersister;

/**
 * Fills the fields outside the key, as if by an entity's last {@code @PrePersist} callback. The
 * application's own callbacks can then still set a serial's key, and the value is there when {@code
 * persist} returns. Hibernate's own value generators would run only at the flush.
 */
final class OtherFields implements CallbackRegistry, PreInsertEventListener {

  /** A generated field outside the key, and its place in an entity's state. */
  private record Column(GeneratedField field, int index) {}

  private final Map<EntityPersister, List<Column>> columns = new ConcurrentHashMap<>();
  private final FieldFiller filler;
  private final CallbackRegistry callbacks;
  private final EventListenerRegistry listeners;

  OtherFields(FieldFiller filler, EventEngine events) {
    this.filler = filler;
    this.callbacks = events.getCallbackRegistry();
    this.listeners = events.getListenerRegistry();
  }

  /** Takes the place of the callbacks in the listeners of {@code persist} and {@code merge}. */
  void install() {
    for (EventType<?> type :
        List.of(EventType.PERSIST, EventType.PERSIST_ONFLUSH, EventType.MERGE)) {
      listeners
          .getEventListenerGroup(type)
          .fireEventOnEachListener(
              this,
              (listener, registry) -> {
                if (listener instanceof CallbackRegistryConsumer consumer) {
                  consumer.injectCallbackRegistry(registry);
                }
              });
    }
    listeners.getEventListenerGroup(EventType.PRE_INSERT).prependListener(this);
  }

  @Override
  public void preCreate(Object entity) {
    callbacks.preCreate(entity);
    filler.fill(entity);
  }

  /** Serves every other way to an insert, such as a {@code StatelessSession}. */
  @Override
  public boolean onPreInsert(PreInsertEvent event) {
    Object entity = event.getEntity();
    Object[] state = event.getState();
    for (Column column : columnsOf(event.getPersister(), entity)) {
      GeneratedField field = column.field();
      if (!field.isValue(state[column.index()]) && field.isUnset(entity)) {
        state[column.index()] = filler.next(field, entity);
        event.getPersister().setValue(entity, column.index(), state[column.index()]);
      }
    }
    return false;
  }

  private List<Column> columnsOf(EntityPersister persister, Object entity) {
    List<Column> found = columns.get(persister);
    if (found == null) {
      List<String> names = List.of(persister.getPropertyNames());
      found =
          filler.fieldsOf(entity.getClass()).stream()
              .map(field -> new Column(field, names.indexOf(field.name())))
              .filter(column -> column.index() >= 0)
              .toList();
      columns.put(persister, found);
    }
    return found;
  }

  @Override
  public boolean hasRegisteredCallbacks(Class<?> entityClass, CallbackType type) {
    return callbacks.hasRegisteredCallbacks(entityClass, type);
  }

  @Override
  public void postCreate(Object entity) {
    callbacks.postCreate(entity);
  }

  @Override
  public boolean preUpdate(Object entity) {
    return callbacks.preUpdate(entity);
  }

  @Override
  public void postUpdate(Object entity) {
    callbacks.postUpdate(entity);
  }

  @Override
  public void preRemove(Object entity) {
    callbacks.preRemove(entity);
  }

  @Override
  public void postRemove(Object entity) {
    callbacks.postRemove(entity);
  }

  @Override
  public boolean postLoad(Object entity) {
    return callbacks.postLoad(entity);
  }

  @Override
  public void release() {
    callbacks.release();
  }
}
