package io.idgen.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdSetupException;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** Assertions on how a context starts. */
public final class Starts {

  private Starts() {}

  /** Asserts that the start fails with a description and an action that hold these words. */
  public static void assertFails(ApplicationContextRunner app, String... words) {
    app.run(context -> {
      assertThat(context).hasFailed();
      Throwable cause = context.getStartupFailure();
      while (!(cause instanceof IdSetupException) && cause.getCause() != null) {
        cause = cause.getCause();
      }
      assertThat(cause).isInstanceOf(IdSetupException.class).hasMessageContainingAll(words);
    });
  }
}
