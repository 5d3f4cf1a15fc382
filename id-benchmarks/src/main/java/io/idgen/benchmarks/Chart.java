package io.idgen.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Draws one thread's throughput as bars, each comparison on a scale of its own. */
final class Chart {

  private static final int ROW = 20;
  private static final int LEFT = 190;
  private static final int LONGEST_BAR = 440;

  private Chart() {}

  static String svg(Map<String, List<Figure>> comparisons) {
    StringBuilder body = new StringBuilder();
    int y = 0;
    for (Map.Entry<String, List<Figure>> comparison : comparisons.entrySet()) {
      y += ROW + ROW / 2;
      body.append(
          "<text x='10' y='%s' font-weight='bold'>%s, one thread</text>\n"
              .formatted(y, comparison.getKey()));
      List<Figure> figures =
          comparison.getValue().stream()
              .sorted(Comparator.comparingDouble(figure -> -figure.at(1)))
              .toList();
      for (Figure figure : figures) {
        y += ROW;
        long length =
            Math.max(1, Math.round(LONGEST_BAR * figure.at(1) / figures.getFirst().at(1)));
        body.append(
            """
            <text x='%s' y='%s' text-anchor='end'>%s</text>
            <rect x='%s' y='%s' width='%s' height='14' fill='%s'/>
            <text x='%s' y='%s'>%s</text>
            """
                .formatted(
                    LEFT - 8,
                    y,
                    figure.label(),
                    LEFT,
                    y - 12,
                    length,
                    figure.isOurs() ? "#1f6feb" : "#afb8c1",
                    LEFT + length + 6,
                    y,
                    Tables.rate(figure.at(1))));
      }
    }
    return """
    <svg xmlns='http://www.w3.org/2000/svg' width='700' height='%s' font-family='sans-serif' font-size='13'>
    <rect width='100%%' height='100%%' fill='white'/>
    %s</svg>
    """
        .formatted(y + ROW, body);
  }
}
