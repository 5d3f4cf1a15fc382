package io.idgen.sample;

import io.idgen.SerialGenerator;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/orders")
final class OrderController {

  record NewOrder(@NotNull Long userId, @NotBlank @Size(max = 64) String item) {}

  private final OrderMapper orders;
  private final UserMapper users;
  private final SerialGenerator orderNumbers;

  OrderController(
      OrderMapper orders, UserMapper users, @Qualifier("order-no") SerialGenerator orderNumbers) {
    this.orders = orders;
    this.users = users;
    this.orderNumbers = orderNumbers;
  }

  @PostMapping
  ResponseEntity<Order> create(@Valid @RequestBody NewOrder form) {
    if (users.selectById(form.userId()) == null) {
      throw new ResponseStatusException(
          HttpStatus.BAD_REQUEST, "userId " + form.userId() + " is not the ID of a user");
    }
    Order order = new Order();
    order.orderNo = orderNumbers.next();
    order.userId = form.userId();
    order.item = form.item();
    orders.insert(order);
    return ResponseEntity.created(URI.create("/orders/" + order.id)).body(order);
  }

  @GetMapping("/{id}")
  Order read(@PathVariable long id) {
    Order order = orders.selectById(id);
    if (order == null) {
      throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No order has the ID " + id);
    }
    return order;
  }
}
