package io.idgen.sample;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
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

  /** A shop is in lower case: A and a would count apart, but MySQL takes them for one number. */
  record NewOrder(
      @NotNull Long userId,
      @NotBlank @Size(max = 64) String item,
      @Pattern(regexp = "[a-z0-9]{1,12}", message = "must be 1 to 12 of the characters a-z and 0-9")
          @Nullable String shop) {}

  private final OrderMapper orders;
  private final UserMapper users;

  OrderController(OrderMapper orders, UserMapper users) {
    this.orders = orders;
    this.users = users;
  }

  @PostMapping
  ResponseEntity<Order> create(@Valid @RequestBody NewOrder form) {
    if (users.selectById(form.userId()) == null) {
      throw new ResponseStatusException(
          HttpStatus.BAD_REQUEST, "userId " + form.userId() + " is not the ID of a user");
    }
    Order order = new Order();
    order.shop = Objects.requireNonNullElse(form.shop(), "main");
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
