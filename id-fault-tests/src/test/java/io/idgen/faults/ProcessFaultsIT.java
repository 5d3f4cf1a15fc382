package io.idgen.faults;

import static java.net.http.HttpResponse.BodyHandlers.ofString;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.faults.app.Call;
import io.idgen.faults.app.LateWork;
import io.idgen.testing.Ports;
import io.idgen.testing.TestRedis;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The holder of the only slot dies, freezes or shuts down, and another process takes over. */
class ProcessFaultsIT extends Scenario {

  private static final int REQUESTS = 8;

  /** Timestamps lag after 5 s without a renewal. */
  private static final long REQUEST_MILLIS = 8_000;

  @Test
  void killed() throws Exception {
    TestRedis redis = rig.redis();
    Instance first = rig.prepare(Rig.at(redis.port()));
    Instance second = rig.prepare(Rig.at(redis.port()));
    first.start();
    // Its timestamps still lead the clock, so a successor that followed the clock would meet them.
    Waits.seconds(4);

    first.kill();
    long granted = Pool.grantedUntil(redis);
    Duration takeover = second.start();
    second.awaitRightTimestamps();

    rig.report("successor's first ID after", takeover);
    assertThat(Instance.timestamp(second.calls().getFirst().id())).isGreaterThanOrEqualTo(granted);
  }

  @Test
  void frozenPastTheLease() throws Exception {
    TestRedis redis = rig.redis();
    Instance sleeper = rig.prepare(Rig.at(redis.port()));
    Instance second = rig.prepare(Rig.at(redis.port()));
    sleeper.start();
    sleeper.awaitRightTimestamps();

    sleeper.jvm().signal(Signal.STOP);
    second.start();
    Waits.seconds(2);
    long woken = System.nanoTime();
    sleeper.jvm().signal(Signal.CONT);
    sleeper.jvm().awaitLine("is full");
    sleeper.awaitIds();
    Waits.seconds(3);

    List<Call> besideTheSuccessor = sleeper.callsSince(woken);
    long taken = second.calls().getFirst().id();
    assertThat(besideTheSuccessor).isNotEmpty().allMatch(call -> call.id() < taken);
    rig.report("IDs after waking", besideTheSuccessor.size());
    second.kill();
    rig.report("right again after the successor's end", sleeper.awaitRightTimestamps());
  }

  @Test
  void terminatedWithRequestsInFlight() throws Exception {
    TestRedis redis = rig.redis();
    int port = Ports.free();
    Instance server = rig.prepare(Rig.at(redis.port()), "server.port=" + port);

    Instance second = rig.prepare(Rig.at(redis.port()));
    server.start();
    server.awaitRightTimestamps();
    HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    URI late = URI.create("http://" + Admin.address(port) + "/late?millis=" + REQUEST_MILLIS);
    List<CompletableFuture<HttpResponse<String>>> replies =
        Stream.generate(() -> http.sendAsync(HttpRequest.newBuilder(late).build(), ofString()))
            .limit(REQUESTS)
            .toList();
    Jvm jvm = server.jvm();
    jvm.await("all requests", () -> jvm.linesWith(LateWork.IN_FLIGHT).size() == REQUESTS);

    int firstLine = jvm.log().size();
    long terminated = System.currentTimeMillis();
    jvm.terminate();
    assertThat(jvm.awaitExit()).as("exit code after SIGTERM").isEqualTo(143);
    second.start();
    Waits.seconds(1);

    List<Long> lateIds = new ArrayList<>(jvm.numbersAfter(LateWork.LAST_ID));
    for (CompletableFuture<HttpResponse<String>> reply : replies) {
      assertThat(reply.get(1, TimeUnit.MINUTES).statusCode()).isEqualTo(200);
      lateIds.add(Long.valueOf(reply.get().body()));
    }
    long taken = second.calls().getFirst().id();
    assertThat(lateIds)
        .hasSize(REQUESTS + 1)
        .doesNotHaveDuplicates()
        .allMatch(id -> id < taken, "below the successor's")
        .allMatch(id -> Instance.timestamp(id) > terminated + REQUEST_MILLIS - 1_000, "not late");
    assertThat(server.calls().stream().map(Call::id).filter(lateIds::contains)).isEmpty();
    assertThat(jvm.logFrom(firstLine)).noneMatch(Jvm::isComplaint);
  }
}
