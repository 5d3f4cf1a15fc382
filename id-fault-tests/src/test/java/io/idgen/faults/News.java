package io.idgen.faults;

import java.util.Arrays;
import java.util.List;

/** What the log has to say about a lease. */
enum News {
  STORE_LOST("cannot renew the lease"),
  DATA_LOST("has lost data"),
  LAGGING("timestamps now lag"),
  ALL_WELL("all is well again");

  private final String text;

  News(String text) {
    this.text = text;
  }

  /** Returns the news in some lines of a log, in order. */
  static List<News> in(List<String> lines) {
    return lines.stream()
        .flatMap(line -> Arrays.stream(values()).filter(news -> line.contains(news.text)))
        .toList();
  }

  /** Waits for this news after a line of the log, and returns all news since that line. */
  List<News> awaitIn(Jvm jvm, int firstLine) {
    jvm.await("the news " + this, () -> in(jvm.logFrom(firstLine)).contains(this));
    return in(jvm.logFrom(firstLine));
  }
}
