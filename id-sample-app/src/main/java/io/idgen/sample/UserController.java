package io.idgen.sample;

import com.baomidou.mybatisplus.core.conditions.query.QueryWrapper;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/users")
final class UserController {

  record NewUser(
      @NotBlank @Size(max = 64) String name,
      @NotNull @Min(0) @Max(150) Integer age,
      @NotBlank @Email @Size(max = 254) String email) {}

  record Page(List<User> records, long total, long size, long current) {}

  private final UserMapper users;

  UserController(UserMapper users) {
    this.users = users;
  }

  @PostMapping
  ResponseEntity<User> create(@Valid @RequestBody NewUser form) {
    User user = new User(form.name(), form.age(), form.email());
    users.insert(user);
    return ResponseEntity.created(URI.create("/users/" + user.id)).body(user);
  }

  @GetMapping("/{id}")
  User read(@PathVariable long id) {
    User user = users.selectById(id);
    if (user == null) {
      throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No user has the ID " + id);
    }
    return user;
  }

  /** Newest first: Snowflake IDs follow time. */
  @GetMapping
  Page list(
      @RequestParam(defaultValue = "1") @Min(1) int page,
      @RequestParam(defaultValue = "10") @Min(1) @Max(100) int size) {
    String window = "LIMIT " + size + " OFFSET " + (page - 1L) * size;
    List<User> records = users.selectList(new QueryWrapper<User>().orderByDesc("id").last(window));
    return new Page(records, users.selectCount(null), size, page);
  }
}
