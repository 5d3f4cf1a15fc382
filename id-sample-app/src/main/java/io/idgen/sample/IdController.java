package io.idgen.sample;

import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
final class IdController {

  private final SnowflakeGenerator generator;

  IdController(SnowflakeGenerator generator) {
    this.generator = generator;
  }

  @GetMapping("/ids/{id}")
  DecodedId decode(@PathVariable String id) {
    try {
      return generator.layout().decode(generator.format().parse(id));
    } catch (IllegalArgumentException e) {
      throw new ResponseStatusException(HttpStatus.BAD_REQUEST, e.getMessage(), e);
    }
  }
}
