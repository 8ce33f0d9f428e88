// ZAB, as one processor for each role. A processor lives for one epoch and does no I/O of its own.
import type { Member, ServerId } from "@rookery/election";
import type { Zxid } from "@rookery/protocol";
import type { ElectionMessage, OpenEpoch, ReconfigRequest } from "@rookery/protocol/internal";
import type { QuorumLink } from "./quorum-link.ts";
import type { ReplicatedLog } from "./replicated-log.ts";

export interface ReplicationSettings {
  readonly id: ServerId;
  /** A reconfig must leave two voters, or one if this is false. */
  readonly standaloneEnabled: boolean;
  readonly heartbeatMs: number;
  /** The silence after which a peer is suspected. Also the length of a lease. */
  readonly suspectMs: number;
  readonly initLimitMs: number;
  readonly syncLimitMs: number;
  readonly snapshotSizeFactor: number;
  /** The leader steps down before the zxid counter passes this. MAX_COUNTER, except in tests. */
  readonly counterLimit: number;
  /** The newest apply rules that this server knows. */
  readonly rulesVersion: number;
}

export type CatchUpMethod = "DIFF" | "TRUNC" | "SNAP";

export type ReplicationEvent =
  /** A quorum holds this leader's history. */
  | { readonly kind: "established"; readonly epoch: number }
  /** On the leader. */
  | {
      readonly kind: "catchUp";
      readonly learner: ServerId;
      readonly method: CatchUpMethod;
      readonly source: "memory" | "txnlog" | "state";
      readonly from: Zxid;
    }
  | { readonly kind: "learnerDropped"; readonly learner: ServerId; readonly why: string }
  /** On the learner. `repaired` says that it was empty or damaged before. */
  | { readonly kind: "caughtUp"; readonly method: CatchUpMethod; readonly zxid: Zxid; readonly repaired: boolean }
  | { readonly kind: "badPeerFrame"; readonly peer: ServerId; readonly why: string };

export interface ProcessorContext {
  readonly settings: ReplicationSettings;
  readonly log: ReplicatedLog;
  now(): number;
  requestFlush(): void;
  sendElection(peer: ServerId, message: ElectionMessage.$Properties): void;
  report(event: ReplicationEvent): void;
  /** Every write forwarded earlier is now applied or lost for good, and new ones are taken. */
  ready(): void;
  /** Clients may be answered until then. */
  extendLease(until: number): void;
  /** Closes the processor and looks for a leader. */
  leave(why: string): void;
  halt(why: string): void;
}

export interface LeaderContext extends ProcessorContext {
  wallClock(): number;
  openEpoch(): OpenEpoch.$Properties;
  measureCommit(count: number, latencyMs: number): void;
  touched(attachments: readonly number[]): void;
  /** Whether the request is still its attachment's next, and permitted. */
  mayReconfigure(request: ReconfigRequest): boolean;
  /** Servers to dial and trust besides the members, because a reconfig is about to add them. */
  invite(members: readonly Member[]): void;
}

export interface Processor {
  /** 0 until one is agreed. */
  readonly epoch: number;
  /** Takes a block of entries from this server's clients. The block's memory is only borrowed. */
  submit(block: Buffer, count: number): void;
  reconfigure(request: ReconfigRequest): void;
  /** These attachments' clients have been heard from. */
  touch(attachments: readonly number[]): void;

  receive(link: QuorumLink, frame: Buffer): void;
  linkClosed(link: QuorumLink): void;
  /** More of the log is durable. */
  logged(): void;
  /** `attentive` is false just after this server was stalled, when silence says nothing about its peers. */
  tick(attentive: boolean): void;
  flush(): void;
  close(): void;
}
