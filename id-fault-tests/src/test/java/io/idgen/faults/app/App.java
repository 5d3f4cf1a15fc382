package io.idgen.faults.app;

import io.idgen.IdGenerator;
import io.idgen.SerialGenerator;
import io.lettuce.core.ReadFrom;
import java.net.InetAddress;
import me.ahoo.cosid.snowflake.SnowflakeId;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.data.redis.connection.RedisStaticMasterReplicaConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** The application under test. The property {@code faults.loads} names what it draws from. */
@SpringBootApplication(proxyBeanMethods = false)
public class App {

  public static void main(String[] args) {
    SpringApplication application = new SpringApplication(App.class);
    application.addInitializers(fresh -> fresh.getBeanFactory().addBeanPostProcessor(new Gate()));
    ApplicationContext context = application.run(args);
    for (String name :
        context.getEnvironment().getRequiredProperty("faults.loads", String[].class)) {
      load(name, context).start();
    }
  }

  private static Load load(String name, ApplicationContext context) {
    int calls = context.getEnvironment().getProperty("faults.calls-per-pause", Integer.class, 5);
    return switch (name) {
      case "snowflake" -> new Load(name, calls, context.getBean(IdGenerator.class)::nextId);
      case "cosid" -> new Load(name, calls, context.getBean(SnowflakeId.class)::generate);
      case "sequence" -> new Load(name, 1, context.getBean(name, IdGenerator.class)::nextId);
      case "serial" -> {
        SerialGenerator serials = context.getBean(name, SerialGenerator.class);
        yield new Load(name, 1, () -> Long.parseLong(serials.next()));
      }
      default -> throw new IllegalArgumentException("No load is called " + name);
    };
  }

  /** Lists the replica first, so that taking the first address for the master's would show. */
  @Bean
  @ConditionalOnProperty("faults.master-port")
  LettuceConnectionFactory staticMasterAndReplica(
      @Value("${faults.master-port}") int master, @Value("${faults.replica-port}") int replica) {
    String host = InetAddress.getLoopbackAddress().getHostAddress();
    var nodes = new RedisStaticMasterReplicaConfiguration(host, replica);
    nodes.addNode(host, master);
    return new LettuceConnectionFactory(
        nodes, LettuceClientConfiguration.builder().readFrom(ReadFrom.REPLICA_PREFERRED).build());
  }
}
