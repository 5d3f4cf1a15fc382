package com.example.aot;

import io.idgen.IdGenerator;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@SpringBootApplication
public class AotApplication {

  public static void main(String[] args) {
    SpringApplication.run(AotApplication.class, args);
  }

  record Order(long id, long number) {}

  @RestController
  static class Orders {

    private final IdGenerator ids;
    private final IdGenerator numbers;

    Orders(IdGenerator ids, @Qualifier("orders") IdGenerator numbers) {
      this.ids = ids;
      this.numbers = numbers;
    }

    @GetMapping("/order")
    Order order() {
      return new Order(ids.nextId(), numbers.nextId());
    }
  }
}
