package io.idgen.web;

import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The service on WebFlux. Any generator can wait for its store, so none runs on an event loop. */
@RestController
final class ReactiveIdController {

  private final IdService service;

  ReactiveIdController(IdService service) {
    this.service = service;
  }

  @GetMapping({IdService.LEAF_PATH, IdService.PATH})
  Mono<ResponseEntity<Object>> get(
      @PathVariable Map<String, String> path, @RequestParam Map<String, String> query) {
    return Mono.fromSupplier(() -> service.answer(path, query))
        .subscribeOn(Schedulers.boundedElastic());
  }
}
