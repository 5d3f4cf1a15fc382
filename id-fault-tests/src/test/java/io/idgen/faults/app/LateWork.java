package io.idgen.faults.app;

import io.idgen.IdGenerator;
import java.util.concurrent.CountDownLatch;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Draws IDs while the application shuts down: in requests, and as a bean is destroyed. */
@RestController
@ConditionalOnWebApplication
public class LateWork implements DisposableBean {

  public static final String IN_FLIGHT = "A request is in flight";
  public static final String LAST_ID = "The last ID is ";

  private final IdGenerator ids;
  private final CountDownLatch closing = new CountDownLatch(1);

  LateWork(IdGenerator ids) {
    this.ids = ids;
  }

  @GetMapping("/late")
  String idAfterShutdownBegan(@RequestParam long millis) throws InterruptedException {
    System.out.println(IN_FLIGHT);
    closing.await();
    Thread.sleep(millis);
    return ids.nextIdString();
  }

  @EventListener(ContextClosedEvent.class)
  void onClosing() {
    closing.countDown();
  }

  @Override
  public void destroy() {
    System.out.println(LAST_ID + ids.nextId());
  }
}
