package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import java.util.ArrayList;
import java.util.List;

/** The settings of opaque public IDs. */
public final class OpaqueIdProperties {

  /**
   * Secret keys of at least 32 characters, as made by "openssl rand -base64 32". The first encodes,
   * and all of them decode.
   */
  private List<String> keys = new ArrayList<>();

  public List<String> getKeys() {
    return keys;
  }

  public void setKeys(List<String> keys) {
    this.keys = keys;
  }

  /** Has no cause, since Boot's failure analyzers would print the key. */
  static IdSetupException notAList() {
    return new IdSetupException(
        "idgen.opaque does not hold a list of keys.",
        "Write idgen.opaque.keys=first,second, or a YAML list under idgen.opaque.keys.");
  }
}
