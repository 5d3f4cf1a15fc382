package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Shows a failed start as a description and an action instead of a stack trace. */
@Order(Ordered.HIGHEST_PRECEDENCE)
final class SetupFailureAnalyzer extends AbstractFailureAnalyzer<IdSetupException> {

  @Override
  protected FailureAnalysis analyze(Throwable rootFailure, IdSetupException cause) {
    return new FailureAnalysis(cause.description(), cause.action(), cause);
  }
}
