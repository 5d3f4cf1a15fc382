package io.idgen.sample;

import io.idgen.lease.PoolMember;
import io.idgen.opaque.OpaqueIds;
import io.idgen.sample.Decoder.Decoded;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.uuid.Uuids;
import java.time.Instant;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** What the page needs beyond the starter's own ID service. */
@RestController
final class IdController {

  record Holder(int datacenterId, int workerId, String host, Instant until, boolean self) {}

  private final SnowflakeGenerator generator;
  private final OpaqueIds opaque;
  private final Uuids uuids;
  private final Decoder decoder;

  IdController(SnowflakeGenerator generator, OpaqueIds opaque, Uuids uuids, Decoder decoder) {
    this.generator = generator;
    this.opaque = opaque;
    this.uuids = uuids;
    this.decoder = decoder;
  }

  @PostMapping("/ids/opaque")
  String newOpaqueId() {
    return opaque.encode(generator.nextId());
  }

  @PostMapping("/ids/uuid{version:[47]}")
  String newUuid(@PathVariable int version) {
    return (version == 7 ? uuids.v7() : uuids.v4()).toString();
  }

  @GetMapping("/ids/{text}")
  Decoded decodePath(@PathVariable String text) {
    return decode(text);
  }

  /** The page asks in this way, since a path cannot hold a slash, two dots, or nothing. */
  @GetMapping("/ids")
  Decoded decode(@RequestParam(defaultValue = "") String text) {
    try {
      return decoder.decode(text.strip());
    } catch (IllegalArgumentException e) {
      throw new ResponseStatusException(HttpStatus.BAD_REQUEST, e.getMessage(), e);
    }
  }

  @GetMapping("/pool")
  List<Holder> pool() {
    List<PoolMember> members;
    try {
      members = generator.members();
    } catch (RuntimeException e) {
      throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "Redis does not answer", e);
    }
    return members.stream().map(this::holder).toList();
  }

  private Holder holder(PoolMember member) {
    SnowflakeLayout layout = generator.layout();
    return new Holder(
        layout.datacenterOf(member.slot()),
        layout.workerOf(member.slot()),
        member.host(),
        member.until(),
        member.self());
  }
}
