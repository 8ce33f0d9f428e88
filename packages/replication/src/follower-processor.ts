import { LearnerProcessor } from "./learner-processor.ts";

/** A learner that votes. Commits wait for its ACK, so it sends one after every fsync. */
export class FollowerProcessor extends LearnerProcessor {
  override logged(): void {
    this.context.requestFlush();
  }

  override flush(): void {
    this.acknowledgeNews();
    this.commitDelegated();
  }
}
