package io.idgen.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BlockTest {

  private final Block block = new Block();
  private boolean entered;
  private int overflowsUnderTheLock;

  /** Locks at each depth on the way back from a full stack, so each call in turn is too deep. */
  @SuppressWarnings("InfiniteRecursion")
  private void lockOnTheWayBack(Block.Work<BlockTest> work) {
    try {
      lockOnTheWayBack(work);
    } catch (StackOverflowError e) {
      entered = false;
      try {
        block.locked(work, this, 50);
      } catch (StackOverflowError again) {
        overflowsUnderTheLock += entered ? 1 : 0;
        throw again;
      }
    }
  }

  private long descend(long levels) {
    entered = true;
    return levels == 0 ? 0 : descend(levels - 1) + 1;
  }

  @Test
  void aStackOverflowLeavesItUnlocked() {
    block.locked(() -> block.open(1, 9));

    assertTimeoutPreemptively(Duration.ofSeconds(30), () -> lockOnTheWayBack(BlockTest::descend));

    assertThat(overflowsUnderTheLock).isPositive();
    assertThat(block.next()).isEqualTo(1);
  }
}
