package io.idgen.sample;

import io.idgen.IdFormat;
import io.idgen.lease.PoolMember;
import io.idgen.opaque.OpaqueIds;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.uuid.Uuids;
import java.time.Instant;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** What the page needs beyond the starter's own ID service. */
@RestController
final class IdController {

  record Decoded(
      long id,
      Instant time,
      int datacenterId,
      int workerId,
      int sequence,
      SnowflakeLayout layout) {}

  record Holder(int datacenterId, int workerId, String host, Instant until, boolean self) {}

  private final SnowflakeGenerator generator;
  private final OpaqueIds opaque;
  private final Uuids uuids;

  IdController(SnowflakeGenerator generator, OpaqueIds opaque, Uuids uuids) {
    this.generator = generator;
    this.opaque = opaque;
    this.uuids = uuids;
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
  Decoded decode(@PathVariable String text) {
    try {
      long id = parse(text);
      SnowflakeLayout layout = generator.layout();
      DecodedId parts = layout.decode(id);
      return new Decoded(
          id, parts.time(), parts.datacenterId(), parts.workerId(), parts.sequence(), layout);
    } catch (IllegalArgumentException e) {
      throw new ResponseStatusException(HttpStatus.BAD_REQUEST, e.getMessage(), e);
    }
  }

  @GetMapping("/pool")
  List<Holder> pool() {
    return generator.members().stream().map(this::holder).toList();
  }

  /** Tells the forms apart by their length, except that digits alone are read as decimal. */
  private long parse(String text) {
    if (text.matches("\\d+")) {
      return IdFormat.DECIMAL.parse(text);
    }
    return switch (text.length()) {
      case 11 -> IdFormat.BASE62.parse(text);
      case 13 -> IdFormat.BASE32.parse(text);
      default ->
          opaque
              .decode(text)
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "This is not a decimal, base32 or base62 ID, nor an opaque ID under this"
                              + " instance's key"));
    };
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
