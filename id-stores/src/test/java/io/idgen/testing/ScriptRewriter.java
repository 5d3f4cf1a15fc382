package io.idgen.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.UnaryOperator;

/**
 * Stands in for a managed Redis service, by changing the scripts in a client's stream of commands.
 * The server behind it must not have been sent the same scripts directly, or it knows their hashes.
 */
public final class ScriptRewriter implements Proxy.Requests {

  /** Fails inside the script, as a command that Redis bars from scripts does. */
  public static final ScriptRewriter TIME_FAILS_IN_SCRIPTS =
      new ScriptRewriter(script -> script.replace("call('TIME')", "call('SAVE')"));

  private final UnaryOperator<String> rewrite;

  public ScriptRewriter(UnaryOperator<String> rewrite) {
    this.rewrite = rewrite;
  }

  /** Refuses a whole script for having this word in its text. */
  public static ScriptRewriter refusing(String command) {
    String refusal = "return redis.error_reply('ERR " + command + " is not allowed in scripts')";
    return new ScriptRewriter(script -> script.contains(command) ? refusal : script);
  }

  @Override
  public byte[] next(BufferedInputStream in) throws IOException {
    int words = Integer.parseInt(line(in).substring(1));
    StringBuilder command = new StringBuilder("*" + words + "\r\n");
    String previous = "";
    for (int i = 0; i < words; i++) {
      String word = new String(in.readNBytes(Integer.parseInt(line(in).substring(1))), ISO_8859_1);
      line(in);
      String sent = i == 1 && previous.equalsIgnoreCase("EVAL") ? rewrite.apply(word) : word;
      command.append('$').append(sent.length()).append("\r\n").append(sent).append("\r\n");
      previous = word;
    }
    return command.toString().getBytes(ISO_8859_1);
  }

  private static String line(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c; (c = in.read()) != '\n'; line.append((char) c)) {
      if (c < 0) {
        throw new EOFException();
      }
    }
    return line.toString().strip();
  }
}
