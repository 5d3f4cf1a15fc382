package io.idgen.testing;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;

/** Servers in a local Docker, for the {@code docker} profile. They end with the JVM. */
public final class Containers {

  private Containers() {}

  /** Starts a container, waits for a line in its log, and returns its port on loopback. */
  public static int start(GenericContainer<?> container, int port, String readyLine) {
    PortBinding loopback = new PortBinding(Binding.bindIp(TestRedis.HOST), new ExposedPort(port));
    container
        .withExposedPorts(port)
        .withCreateContainerCmdModifier(create -> create.getHostConfig().withPortBindings(loopback))
        .waitingFor(Wait.forLogMessage(".*" + readyLine + ".*\\s*", 1))
        .start();
    return container.getMappedPort(port);
  }
}
