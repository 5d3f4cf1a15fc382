package io.idgen.faults.app;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file of calls. Each is written by itself and unbuffered, so that a kill loses none. */
public record Journal(Path file) {

  private static final int CALL_BYTES = 4 * Long.BYTES;

  static void write(Call call, OutputStream out) throws IOException {
    out.write(
        ByteBuffer.allocate(CALL_BYTES)
            .putLong(call.wallMillis())
            .putLong(call.startNanos())
            .putLong(call.endNanos())
            .putLong(call.id())
            .array());
  }

  public List<Call> all() {
    return last(Integer.MAX_VALUE);
  }

  /** Returns the latest calls, oldest first. */
  public List<Call> last(int most) {
    List<Call> calls = new ArrayList<>();
    if (!Files.exists(file)) {
      return calls;
    }
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      long written = in.length() / CALL_BYTES;
      int count = (int) Math.min(written, most);
      ByteBuffer bytes = ByteBuffer.allocate(count * CALL_BYTES);
      in.seek((written - count) * CALL_BYTES);
      in.readFully(bytes.array());
      while (bytes.hasRemaining()) {
        calls.add(new Call(bytes.getLong(), bytes.getLong(), bytes.getLong(), bytes.getLong()));
      }
      return calls;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
