package io.idgen.faults;

import io.idgen.faults.app.Call;
import io.idgen.faults.app.Journal;
import io.idgen.snowflake.SnowflakeLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** A running application, seen through its journals. The first of its loads is the main one. */
record Instance(Jvm jvm, Path directory, List<String> loads) {

  private static final long CLOSE_ENOUGH_MILLIS = 100;

  static long timestamp(long id) {
    return SnowflakeLayout.CLASSIC.decode(id).time().toEpochMilli();
  }

  /** Returns how far a Snowflake ID's timestamp was behind the clock; negative is ahead. */
  static long lag(Call call) {
    return call.wallMillis() - timestamp(call.id());
  }

  /** Opens the gate, and returns how long it took until each load had an ID. */
  Duration start() throws IOException {
    jvm.sendByte();
    return awaitIds();
  }

  Duration awaitIds() {
    long now = System.nanoTime();
    return jvm.await(
        "an ID", () -> loads.stream().allMatch(load -> lastCallIs(load, now, Call::succeeded)));
  }

  Duration awaitRightTimestamps() {
    return awaitCall(
        "a right timestamp", call -> call.succeeded() && Math.abs(lag(call)) < CLOSE_ENOUGH_MILLIS);
  }

  /** Waits for such a call of the main load to begin after now. */
  Duration awaitCall(String what, Predicate<Call> wanted) {
    long now = System.nanoTime();
    return jvm.await(what, () -> lastCallIs(loads.getFirst(), now, wanted));
  }

  List<Call> calls() {
    return journal(loads.getFirst()).all();
  }

  List<Call> callsSince(long nanoTime) {
    return calls().stream().filter(call -> call.startNanos() - nanoTime > 0).toList();
  }

  Journal journal(String load) {
    return new Journal(directory.resolve(load + ".journal"));
  }

  /** Sends SIGKILL. */
  void kill() {
    jvm.close();
  }

  private boolean lastCallIs(String load, long after, Predicate<Call> wanted) {
    return journal(load).last(1).stream()
        .anyMatch(call -> call.startNanos() - after > 0 && wanted.test(call));
  }
}
