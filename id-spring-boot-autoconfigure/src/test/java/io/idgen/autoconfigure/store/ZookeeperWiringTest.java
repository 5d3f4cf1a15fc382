package io.idgen.autoconfigure.store;

import static io.idgen.testing.Starts.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerator;
import io.idgen.testing.Apps;
import io.idgen.testing.Ports;
import io.idgen.testing.TestRedis;
import io.idgen.testing.TestZookeeper;
import java.util.UUID;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.ZooDefs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class ZookeeperWiringTest {

  @RegisterExtension static final TestZookeeper zookeeper = new TestZookeeper();

  private final String root = "/" + UUID.randomUUID();
  private final ApplicationContextRunner app =
      Apps.bare()
          .withPropertyValues(
              "idgen.lease-store=zookeeper",
              "idgen.counter-store=zookeeper",
              "idgen.zookeeper.root=" + root,
              "idgen.generators.order-no.type=sequence");
  private final ApplicationContextRunner connected =
      app.withPropertyValues("idgen.zookeeper.connect-string=" + zookeeper.address());

  @Test
  void anOwnClientAndANamespacedBeanMeetInTheDocumentedZnodes() throws Exception {
    connected.run(context -> {
      assertThat(context).doesNotHaveBean(CuratorFramework.class);
      assertThat(context.getBean("order-no", IdGenerator.class).nextId()).isEqualTo(1);
    });
    app.withPropertyValues("idgen.zookeeper.root=" + root.substring(1) + "/")
        .withBean(
            CuratorFramework.class,
            () -> zookeeper.builder().namespace("shop").build(),
            bean -> bean.setInitMethodName("start"))
        .run(context ->
            assertThat(context.getBean("order-no", IdGenerator.class).nextId()).isEqualTo(2));

    CuratorFramework client = zookeeper.client();
    assertThat(client.getData().forPath(root + "/counters/default:orderno"))
        .asString(UTF_8)
        .isEqualTo("2");
    assertThat(client.getChildren().forPath(root + "/leases/default:default")).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "root=/a//b, idgen.zookeeper.root is '/a//b'",
    "root=/, idgen.zookeeper.root is '/'",
    "root=\"/idgen\", it has a quote or a space",
    "connect-string=127.0.0.1:port, idgen.zookeeper.connect-string is '127.0.0.1:port'",
    "connect-string=, has no idgen.zookeeper.connect-string"
  })
  void aBadSettingStopsTheStart(String setting, String message) {
    assertFails(connected.withPropertyValues("idgen.zookeeper." + setting), message);
  }

  @Test
  void aBeanThatWasNotStartedStopsTheStart() {
    assertFails(
        app.withBean(CuratorFramework.class, () -> zookeeper.builder().build()),
        "bean that is started");
  }

  @Test
  void aRootThatMayNotBeWrittenStopsTheStart() throws Exception {
    zookeeper.client().create().withACL(ZooDefs.Ids.READ_ACL_UNSAFE).forPath(root);

    assertFails(connected, "Let this client read, write and create under " + root);
  }

  @Test
  void aServerThatIsDownStopsTheStart() {
    String nowhere = TestRedis.HOST + ":" + Ports.free();

    assertFails(
        app.withPropertyValues("idgen.zookeeper.connect-string=" + nowhere),
        "ZooKeeper at " + nowhere + " did not answer");
  }

  @Test
  void withoutCuratorTheErrorNamesTheDependency() {
    assertFails(
        connected.withClassLoader(new FilteredClassLoader(CuratorFramework.class)),
        "org.apache.curator:curator-framework");
  }
}
