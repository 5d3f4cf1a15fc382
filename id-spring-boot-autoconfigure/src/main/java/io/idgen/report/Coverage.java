package io.idgen.report;

/**
 * One line of the start-up report.
 *
 * @param library the library, or the part of it, such as {@code MyBatis-Plus}
 * @param reason a short phrase: what is leased, or why it is not and what to do
 */
public record Coverage(String library, boolean leased, String reason) {

  public static Coverage leased(String library, String reason) {
    return new Coverage(library, true, reason);
  }

  /** Returns a line that turns the report into a warning. */
  public static Coverage notLeased(String library, String reason) {
    return new Coverage(library, false, reason);
  }

  @Override
  public String toString() {
    return "%s: %s (%s)".formatted(library, leased ? "leased" : "NOT LEASED", reason);
  }
}
