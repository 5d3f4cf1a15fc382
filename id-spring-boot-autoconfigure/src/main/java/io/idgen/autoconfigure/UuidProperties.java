package io.idgen.autoconfigure;

/** The settings of UUIDs. */
public final class UuidProperties {

  /** UUID version, 4 or 7, of the keys that MyBatis-Plus fills for ASSIGN_UUID. */
  private int assignVersion = 4;

  public int getAssignVersion() {
    return assignVersion;
  }

  public void setAssignVersion(int assignVersion) {
    this.assignVersion = assignVersion;
  }
}
