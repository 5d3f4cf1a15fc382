package io.idgen.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The performance page. Each table is saved as it is measured, in the place of the old one. */
final class Page {

  private static final String MARK = "<!-- The benchmarks write everything below this line. -->\n";

  private final Path file;

  Page(Path file) {
    this.file = file;
  }

  void put(String section) throws IOException {
    String text = Files.readString(file);
    int generated = text.indexOf(MARK) + MARK.length();
    Map<String, String> sections = new LinkedHashMap<>();
    for (String each : (text.substring(generated) + "\n" + section).split("(?m)^(?=### )", -1)) {
      if (each.startsWith("### ")) {
        sections.put(each.substring(0, each.indexOf('\n')), each.strip());
      }
    }
    String machine =
        "\nMeasured on %s cores, %s %s, Java %s.\n\n"
            .formatted(
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.version"));
    Files.writeString(
        file,
        text.substring(0, generated) + machine + String.join("\n\n", sections.values()) + "\n");
  }
}
