package io.idgen.actuate;

import io.idgen.IdFormat;
import io.idgen.IdGenerators;
import io.idgen.lease.PoolMember;
import io.idgen.report.Coverage;
import io.idgen.report.StartupReport;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.endpoint.InvalidEndpointRequestException;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.Selector;

/** Lists the generators and their pools' holders, and decodes IDs. It never issues one. */
@Endpoint(id = "idgen")
final class IdgenEndpoint {

  private static final Logger log = LoggerFactory.getLogger(IdgenEndpoint.class);

  private final IdGenerators generators;
  private final StartupReport startup;

  IdgenEndpoint(IdGenerators generators, StartupReport startup) {
    this.startup = startup;
    this.generators = generators;
  }

  /** All pools are in one store, so once it has failed to answer, it is not asked again. */
  @ReadOperation
  public Map<String, Object> generators() {
    Map<String, Map<String, Object>> all = Report.of(generators).byGenerator();
    boolean storeAnswers = true;
    for (var entry : generators.ofType(SnowflakeGenerator.class).entrySet()) {
      Map<String, Object> details = Objects.requireNonNull(all.get(entry.getKey()));
      SnowflakeLayout layout = entry.getValue().layout();
      details.put("layout", layout.toString());
      details.put("runsOut", layout.end().toString());
      List<Map<String, Object>> holders = storeAnswers ? holders(entry.getValue()) : null;
      storeAnswers = holders != null;
      if (storeAnswers) {
        details.put("holders", holders);
      } else {
        details.put("storeFailing", true);
      }
    }
    return Map.of("store", startup.store(), "libraries", libraries(), "generators", all);
  }

  private Map<String, Object> libraries() {
    Map<String, Object> libraries = new LinkedHashMap<>();
    for (Coverage line : startup.libraries()) {
      libraries.put(line.library(), Map.of("leased", line.leased(), "reason", line.reason()));
    }
    return libraries;
  }

  /** Decodes an ID of the default generator. */
  @ReadOperation
  public @Nullable Map<String, Object> decode(@Selector String id) {
    return decodeNamed(IdGenerators.DEFAULT, id);
  }

  /** Returns null, which is a 404, if no Snowflake generator has the name. */
  @ReadOperation
  public @Nullable Map<String, Object> decodeNamed(
      @Selector String generator, @Selector String id) {
    try {
      return generators
          .find(generator, SnowflakeGenerator.class)
          .map(found -> fields(parse(id.strip(), found.format()), found.layout()))
          .orElse(null);
    } catch (IllegalArgumentException e) {
      throw new InvalidEndpointRequestException(e.toString(), String.valueOf(e.getMessage()), e);
    }
  }

  /** Also takes the decimal form, in which a database shows an ID of any format. */
  private static long parse(String text, IdFormat format) {
    try {
      return format.parse(text);
    } catch (IllegalArgumentException notInFormat) {
      if (!text.matches("[0-9]+")) {
        throw notInFormat;
      }
      return IdFormat.DECIMAL.parse(text);
    }
  }

  private static Map<String, Object> fields(long id, SnowflakeLayout layout) {
    DecodedId decoded = layout.decode(id);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", Long.toString(id));
    fields.put("time", decoded.time().toString());
    fields.putAll(slot(decoded.datacenterId() << layout.workerBits() | decoded.workerId(), layout));
    fields.put("sequence", decoded.sequence());
    return fields;
  }

  private static @Nullable List<Map<String, Object>> holders(SnowflakeGenerator generator) {
    try {
      return generator.members().stream().map(one -> holder(one, generator.layout())).toList();
    } catch (RuntimeException e) {
      log.debug("Cannot list the holders of a pool", e);
      return null;
    }
  }

  private static Map<String, Object> holder(PoolMember member, SnowflakeLayout layout) {
    Map<String, Object> holder = slot(member.slot(), layout);
    holder.put("host", member.host());
    holder.put("until", member.until().toString());
    holder.put("self", member.self());
    return holder;
  }

  private static Map<String, Object> slot(int slot, SnowflakeLayout layout) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("slot", slot);
    fields.put("datacenterId", layout.datacenterOf(slot));
    fields.put("workerId", layout.workerOf(slot));
    return fields;
  }
}
