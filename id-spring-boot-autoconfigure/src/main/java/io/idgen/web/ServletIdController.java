package io.idgen.web;

import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The service on Spring MVC, answered on the request's own thread. */
@RestController
final class ServletIdController {

  private final IdService service;

  ServletIdController(IdService service) {
    this.service = service;
  }

  @GetMapping({IdService.LEAF_PATH, IdService.PATH})
  ResponseEntity<Object> get(
      @PathVariable Map<String, String> path, @RequestParam Map<String, String> query) {
    return service.answer(path, query);
  }
}
