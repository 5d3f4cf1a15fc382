package io.idgen.report;

import java.util.List;

/** A bean that connects a library to the generators, and says whether that has taken effect. */
public interface Integration {

  /**
   * Checks the library as it is now. This is called when all singletons exist, and again for each
   * request to the endpoint, so it must be quick and must not draw an ID.
   *
   * @throws io.idgen.IdSetupException to stop the start
   */
  List<Coverage> coverage();
}
