package io.idgen.faults.app;

import io.idgen.IdGenerator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Opens and closes the application again and again, then names the threads that are left. */
public final class Reopening {

  public static final int TIMES = 20;
  public static final String ID = "The ID is ";
  public static final String LEFT = "Threads left: ";

  /** Shorter than the 30 s after which an idle pool thread would end even if it was leaked. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(15);

  private Reopening() {}

  public static void main(String[] args) throws InterruptedException {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    for (int i = 0; i < TIMES; i++) {
      try (ConfigurableApplicationContext context = SpringApplication.run(App.class, args)) {
        System.out.println(ID + context.getBean(IdGenerator.class).nextId());
      }
    }
    long deadline = System.nanoTime() + PATIENCE;
    while (!threadsBut(before).isEmpty() && System.nanoTime() - deadline < 0) {
      Thread.sleep(100);
    }
    System.out.println(LEFT + threadsBut(before));
  }

  private static List<String> threadsBut(Set<Thread> known) {
    Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
    threads.removeAll(known);
    // Lettuce's Sentinel look-up starts Reactor's scheduler, which has one thread a core for the
    // JVM.
    return threads.stream()
        .map(Thread::getName)
        .filter(name -> !name.startsWith("parallel-"))
        .toList();
  }
}
