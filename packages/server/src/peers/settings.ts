import type { BlockList } from "node:net";
import type { Member, ServerId } from "@rookery/election";
import type { QuorumLink } from "@rookery/replication";
import type { Config } from "../config/index.ts";
import type { ThrottledLog } from "../logging/throttled-log.ts";
import type { Security } from "../security.ts";
import type { OpenSockets } from "../sockets/closing.ts";
import type { Resolver } from "../sockets/resolver.ts";
import type { SecureTransport } from "../sockets/transport.ts";

export interface PeerSettings {
  readonly id: ServerId;
  /** The lines of `zoo.cfg`, this server's included. */
  readonly configured: readonly Member[];
  readonly listenOnAllAddresses: boolean;
  readonly frameBytesMax: number;
  /** For connecting, and again for the handshake. */
  readonly handshakeLimitMs: number;
  readonly electionSilenceMs: number;
  readonly quorumSilenceMs: number;
  /** If set, both ends of every link must prove it. */
  readonly secret: string | null;
  readonly allowList: BlockList;
  /** `required` is false while an ensemble moves to TLS and still takes plain links. */
  readonly tls: { readonly transport: SecureTransport; readonly dials: boolean; readonly required: boolean } | null;
}

/** The replica's side of the network. None of these throws. */
export interface PeerEvents {
  peerUp(id: ServerId): void;
  peerDown(id: ServerId): void;
  electionFrame(id: ServerId, frame: Buffer): void;
  learnerConnected(id: ServerId, link: QuorumLink): void;
  quorumFrame(link: QuorumLink, frame: Buffer): void;
  quorumLinkClosed(link: QuorumLink): void;
}

/** What the parts of one server's network share. */
export interface PeerContext {
  readonly settings: PeerSettings;
  readonly events: PeerEvents;
  readonly throttled: ThrottledLog;
  readonly resolver: Resolver;
  readonly sockets: OpenSockets;
  /** This server's line as it stands now. */
  ownLine(): string;
}

/** Room for a proposal or a chunk of a snapshot, besides the largest request. */
const FRAME_ROOM_BYTES = 16 * 2 ** 20;
const HANDSHAKE_LIMIT_MS_MIN = 2000;

export function peerSettings({ settings, serverId, membership }: Config, security: Security): PeerSettings {
  // The replica suspects a silent peer first; replacing the link is only the repair.
  const silenceMs = 2 * settings["peer.suspectMs"];
  const { peerTls: transport } = security;
  return {
    id: serverId,
    configured: membership?.members ?? [],
    listenOnAllAddresses: settings.quorumListenOnAllIPs,
    frameBytesMax: FRAME_ROOM_BYTES + 2 * settings["jute.maxbuffer"],
    handshakeLimitMs: Math.max(silenceMs, HANDSHAKE_LIMIT_MS_MIN),
    electionSilenceMs: silenceMs,
    quorumSilenceMs: Math.max(silenceMs, settings.syncLimit * settings.tickTime),
    secret: security.peerSecret,
    allowList: security.peerAllowList,
    tls: transport && { transport, dials: settings.sslQuorum, required: !settings.portUnification },
  };
}
