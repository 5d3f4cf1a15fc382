package io.idgen.sample;

import static java.util.stream.Collectors.joining;

import io.idgen.IdUnavailableException;
import java.util.stream.Stream;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import tools.jackson.core.JacksonException;

/** Says which input is wrong, where Spring's own replies would only say that some is. */
@RestControllerAdvice(basePackageClasses = Problems.class)
@org.springframework.core.annotation.Order(Ordered.HIGHEST_PRECEDENCE)
final class Problems {

  @ExceptionHandler
  ProblemDetail invalidBody(MethodArgumentNotValidException e) {
    return badRequest(
        e.getFieldErrors().stream()
            .map(error -> error.getField() + " " + error.getDefaultMessage()));
  }

  @ExceptionHandler
  ProblemDetail invalidParameter(HandlerMethodValidationException e) {
    return badRequest(
        e.getParameterValidationResults().stream()
            .map(result ->
                result.getMethodParameter().getParameterName()
                    + " "
                    + result.getResolvableErrors().getFirst().getDefaultMessage()));
  }

  @ExceptionHandler
  ProblemDetail unreadableBody(HttpMessageNotReadableException e) {
    return badRequest(
        e.getCause() instanceof JacksonException json && !json.getPath().isEmpty()
            ? json.getPath().stream().map(at -> at.getPropertyName() + " has an unreadable value")
            : Stream.of("The body must be a JSON object"));
  }

  @ExceptionHandler
  ProblemDetail unavailable(IdUnavailableException e) {
    return ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, e.getMessage());
  }

  private static ProblemDetail badRequest(Stream<String> faults) {
    return ProblemDetail.forStatusAndDetail(
        HttpStatus.BAD_REQUEST, faults.sorted().collect(joining("; ")));
  }
}
