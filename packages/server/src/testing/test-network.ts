// A Network with a recorder in the place of its replica.
import { BlockList } from "node:net";
import type { Member, ServerId } from "@rookery/election";
import type { QuorumLink } from "@rookery/replication";
import { onTestFinished } from "vitest";
import { ThrottledLog } from "../logging/throttled-log.ts";
import { Network } from "../peers/network.ts";
import type { PeerSettings } from "../peers/settings.ts";
import { type Lookup, Resolver } from "../sockets/resolver.ts";
import { freePort, LOOPBACK, type LogLine, recordingLogger } from "./support.ts";

export async function member(id: ServerId, host: string = LOOPBACK): Promise<Member> {
  const address = { host, quorumPort: await freePort(), electionPort: await freePort() };
  return { id, addresses: [address], role: "participant", client: null };
}

export function relocated(original: Member, changes: Partial<Member["addresses"][number]>): Member {
  return { ...original, addresses: [{ ...original.addresses[0]!, ...changes }] };
}

export class TestNetwork {
  readonly network: Network;
  readonly lines: LogLine[];
  readonly up = new Set<ServerId>();
  readonly changes: string[] = [];
  readonly electionFrames: { from: ServerId; frame: Buffer }[] = [];
  readonly learners: { id: ServerId; link: QuorumLink }[] = [];
  readonly quorumFrames: Buffer[] = [];
  readonly closedLinks: QuorumLink[] = [];

  constructor(self: Member, others: readonly Member[], overrides: Partial<PeerSettings> = {}, lookup?: Lookup) {
    const { logger, lines } = recordingLogger();
    this.lines = lines;
    this.network = new Network({
      settings: {
        id: self.id,
        configured: [self, ...others],
        listenOnAllAddresses: false,
        frameBytesMax: 8 * 2 ** 20,
        handshakeLimitMs: 60_000,
        electionSilenceMs: 60_000,
        quorumSilenceMs: 60_000,
        secret: null,
        allowList: new BlockList(),
        tls: null,
        ...overrides,
      },
      events: {
        peerUp: (id) => {
          this.up.add(id);
          this.changes.push(`up ${id}`);
        },
        peerDown: (id) => {
          this.up.delete(id);
          this.changes.push(`down ${id}`);
        },
        electionFrame: (from, frame) => this.electionFrames.push({ from, frame }),
        learnerConnected: (id, link) => this.learners.push({ id, link }),
        quorumFrame: (_, frame) => this.quorumFrames.push(frame),
        quorumLinkClosed: (link) => this.closedLinks.push(link),
      },
      throttled: new ThrottledLog(logger),
      resolver: new Resolver(lookup),
    });
    onTestFinished(() => this.network.close(0));
    this.network.listenAs(self);
    this.network.setPeers(others);
  }

  /** The messages logged for an event, one to a line. */
  said(event: string): string {
    return this.lines.flatMap((line) => (line.event === event ? line.msg : [])).join("\n");
  }
}
