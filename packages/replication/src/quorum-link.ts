import { encoded, QuorumMessage, writerFor } from "@rookery/protocol/internal";

/** An ordered, trusted link between a learner and its leader. The processors bound what is in flight. */
export interface QuorumLink {
  /** Queues one frame, which is never changed afterwards. Works before the link is up; does nothing once it is closed. */
  send(frame: Buffer): void;
  /** Frames leave when the current step ends, or sooner by this call, before work that takes a while. */
  flush(): void;
  /** Closes it after what was sent, without reporting back. */
  close(): void;
}

export function sendMessage(link: QuorumLink, message: QuorumMessage.$Properties): void {
  const payload = message.forward ?? message.snapshotChunk;
  link.send(encoded(QuorumMessage.encode(message, writerFor(payload?.length ?? 0))));
}
