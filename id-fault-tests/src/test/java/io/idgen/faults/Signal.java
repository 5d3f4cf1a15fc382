package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

/** The signals that Java cannot send. */
enum Signal {
  STOP,
  CONT;

  void send(long pid) throws Exception {
    Process kill = new ProcessBuilder("sh", "-c", "kill -" + name() + " " + pid).start();
    assertThat(kill.waitFor()).as("exit code of kill -%s", this).isZero();
  }
}
