package io.idgen.actuate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import io.idgen.IdFormat;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.actuate.endpoint.InvalidEndpointRequestException;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class IdgenEndpointTest {

  /** 2024-04-30T08:23:36.521Z, datacenter 3, worker 7, sequence 42. */
  private static final long ID = (1714465416521L - 1288834974657L) << 22 | 3L << 17 | 7L << 12 | 42;

  @Test
  void listsEveryHolderAndMarksItself() {
    ApplicationContextRunner app =
        Monitored.withActuator(Apps.on(TestRedis.shared()))
            .withPropertyValues("idgen.snowflake.datacenter-id=2");
    app.withPropertyValues("idgen.snowflake.worker-id=5")
        .run(neighbour ->
            app.withPropertyValues("idgen.snowflake.worker-id=9")
                .run(context ->
                    new Monitored(context)
                        .assertListingOf("default")
                        .containsEntry("layout", "41/5/5/12@1288834974657")
                        .extractingByKey("holders", LIST)
                        .extracting("slot", "datacenterId", "workerId", "self")
                        .map(tuple -> tuple.toList().toString())
                        .containsExactly("[69, 2, 5, false]", "[73, 2, 9, true]")));
  }

  @Test
  void namesTheStoreAndEachLibrary() {
    with(endpoint ->
        assertThat(endpoint.generators())
            .containsEntry("store", "memory")
            .extractingByKey("libraries", MAP)
            .containsKeys("Hutool", "MyBatis", "MyBatis-Flex", "MyBatis-Plus")
            .extractingByKey("MyBatis-Plus", MAP)
            .containsEntry("leased", true)
            .containsKey("reason"));
  }

  @Test
  void decodesAnId() {
    with(endpoint ->
        assertThat(endpoint.decode(" " + ID))
            .isEqualTo(
                Map.of(
                    "id", "" + ID,
                    "time", "2024-04-30T08:23:36.521Z",
                    "slot", 103,
                    "datacenterId", 3,
                    "workerId", 7,
                    "sequence", 42)));
  }

  @Test
  void decodesTheGeneratorsTextFormAndDecimalAlike() {
    String text = IdFormat.BASE62.withPrefix("usr_").format(ID);
    with(endpoint ->
        assertThat(endpoint.decodeNamed("USERS", text))
            .isEqualTo(endpoint.decodeNamed("users", "" + ID))
            .containsEntry("id", "" + ID));
  }

  @ParameterizedTest
  @CsvSource({
    "default, abc, abc",
    "default, -1, -1",
    "default, 9223372036854775808, 9223372036854775808",
    "users, ord_0000000000A, usr_",
    "public, 9007199254740992, 0 to 9007199254740991"
  })
  void refusesWhatIsNotAnId(String generator, String id, String reason) {
    with(endpoint ->
        assertThatExceptionOfType(InvalidEndpointRequestException.class)
            .isThrownBy(() -> endpoint.decodeNamed(generator, id))
            .satisfies(e -> assertThat(e.getReason()).contains(reason)));
  }

  @Test
  void findsNothingForAnUnknownGenerator() {
    with(endpoint -> assertThat(endpoint.decodeNamed("nobody", "1")).isNull());
  }

  private static void with(Consumer<IdgenEndpoint> check) {
    Apps.inMemory()
        .withPropertyValues(
            "management.endpoints.web.exposure.include=idgen",
            "idgen.generators.public.type=snowflake",
            "idgen.generators.public.preset=js-safe",
            "idgen.generators.users.type=snowflake",
            "idgen.generators.users.format=base62",
            "idgen.generators.users.prefix=usr_")
        .run(context -> check.accept(new Monitored(context).endpoint()));
  }
}
