import { LearnerProcessor } from "./learner-processor.ts";

/**
 * A learner that does not vote. No commit waits for it, so it spares the leader an ACK for each fsync:
 * the one that goes out with each heartbeat is enough to pace its feed.
 */
export class ObserverProcessor extends LearnerProcessor {
  override logged(): void {
    if (this.phase !== "synced") this.context.requestFlush();
  }

  override flush(): void {
    if (this.phase !== "synced") this.acknowledgeNews();
  }
}
