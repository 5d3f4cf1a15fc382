package io.idgen.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes results as Markdown. */
final class Tables {

  private Tables() {}

  static String table(String title, List<String> heading, List<List<String>> rows) {
    return "### "
        + title
        + "\n\n"
        + row(heading)
        + "| ---"
        + " | ---:".repeat(heading.size() - 1)
        + " |\n"
        + rows.stream().map(Tables::row).collect(Collectors.joining())
        + "\n";
  }

  /** Gives each of our rows its ratio to the fastest peer with the same parameter. */
  static String comparison(String title, List<Figure> figures) {
    List<String> heading = heading(Jmh.THREADS);
    Jmh.TAIL_THREADS.forEach(threads -> heading.add("p99.9 µs at " + threads));
    heading.add("B/call");
    List<List<String>> rows = new ArrayList<>();
    for (Figure figure : figures) {
      List<String> cells = rates(figure, figures, Jmh.THREADS);
      for (int threads : Jmh.TAIL_THREADS) {
        Double tail = figure.tailMicros().get(threads);
        cells.add(tail == null ? "" : number(tail));
      }
      cells.add(number(Math.rint(figure.bytes())));
      rows.add(cells);
    }
    return table(title, heading, rows);
  }

  /** Writes rates and their ratios alone. */
  static String rates(String title, List<Figure> figures, List<Integer> threads) {
    return table(
        title,
        heading(threads),
        figures.stream().map(one -> rates(one, figures, threads)).toList());
  }

  static List<String> heading(List<Integer> threadCounts) {
    List<String> heading = new ArrayList<>(List.of(""));
    threadCounts.forEach(threads -> heading.add(threads == 1 ? "1 thread" : "" + threads));
    return heading;
  }

  private static List<String> rates(Figure figure, List<Figure> all, List<Integer> threadCounts) {
    List<String> cells = new ArrayList<>();
    cells.add(figure.isOurs() ? "**" + figure.label() + "**" : figure.label());
    for (int threads : threadCounts) {
      double rate = figure.at(threads);
      cells.add(rate == 0 ? "" : rate(rate) + ratio(figure, all, threads));
    }
    return cells;
  }

  static String rate(double perSecond) {
    if (perSecond >= 1e6) {
      return number(perSecond / 1e6) + " M";
    }
    return perSecond >= 1e3 ? number(perSecond / 1e3) + " k" : number(perSecond);
  }

  /** Rounds to three significant digits. */
  static String number(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  private static String ratio(Figure figure, List<Figure> figures, int threads) {
    double fastestPeer =
        figures.stream()
            .filter(other -> other.isPeer() && other.parameter().equals(figure.parameter()))
            .mapToDouble(other -> other.at(threads))
            .max()
            .orElse(0);
    return figure.isOurs() && fastestPeer > 0
        ? String.format(Locale.ROOT, " (%.2f×)", figure.at(threads) / fastestPeer)
        : "";
  }

  private static String row(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
