package io.idgen.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Locale;

/**
 * Names one pool or counter in a store.
 *
 * @param namespace the namespace, already in lower case
 * @param name the generator's name as it was configured
 */
public record StoreKey(String namespace, String name) {

  /**
   * Returns the spelling under which a name is stored. Spring reads {@code order-no}, {@code
   * orderNo} and an environment variable's {@code ORDERNO} as one name. If they were stored apart,
   * retyping a name would restart its counter.
   */
  public static String canonical(String name) {
    return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
  }

  /**
   * Returns {@code namespace:name} with both parts URL-encoded: ASCII without braces or slashes, so
   * it is plain text in a Redis key and in a path. Part of the stored format.
   */
  public String encoded() {
    return URLEncoder.encode(namespace, UTF_8) + ":" + URLEncoder.encode(canonical(name), UTF_8);
  }

  @Override
  public String toString() {
    return namespace + ":" + name;
  }
}
