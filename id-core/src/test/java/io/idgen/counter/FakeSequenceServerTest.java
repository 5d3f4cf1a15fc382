package io.idgen.counter;

import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.SequenceStoreContract;

class FakeSequenceServerTest extends SequenceStoreContract {

  private FakeSequenceServer server = new FakeSequenceServer("one", () -> 1, Sabotage.NONE);

  @Override
  protected SequenceStore store() {
    return server;
  }

  @Override
  protected void failOver() {
    server = server.copy("two");
  }
}
