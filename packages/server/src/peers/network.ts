// The links between servers. A link that this server dialled, at a listed address, is trusted. One that it
// accepted is trusted once it shows a token sent over such a link, the shared secret or a certificate, or if
// it comes from the allow-list.
import { formatMember, type Member, type ServerId } from "@rookery/election";
import type { QuorumLink } from "@rookery/replication";
import { ALL_ADDRESSES } from "../sockets/addresses.ts";
import { OpenSockets } from "../sockets/closing.ts";
import { NO_TOKEN } from "./credentials.ts";
import { Peer } from "./peer.ts";
import { PeerPorts } from "./peer-ports.ts";
import { QuorumChannel } from "./quorum-channel.ts";
import type { PeerContext } from "./settings.ts";
import { listsWildcard, withRealHost } from "./wildcards.ts";

export class Network {
  readonly #context: PeerContext;
  readonly #peers = new Map<ServerId, Peer>();
  readonly #channels = new Set<QuorumChannel>();
  readonly #ports: readonly PeerPorts[];
  #listed = new Set<ServerId>();
  #ownLine = "";
  #closed = false;

  constructor(parts: Omit<PeerContext, "sockets" | "ownLine">) {
    const context = { ...parts, sockets: new OpenSockets(), ownLine: (): string => this.#ownLine };
    const listedPeer = (id: ServerId): Peer | undefined => (this.#listed.has(id) ? this.#peers.get(id) : undefined);
    this.#context = context;
    this.#ports = [
      new PeerPorts(context, {
        quorum: false,
        listedPeer,
        tokenFor: (id) => this.#peer(id).token,
        admitted: (link, dialler, from) => this.#peer(dialler.id).adoptAccepted(link, dialler, from.host),
      }),
      new PeerPorts(context, {
        quorum: true,
        listedPeer,
        tokenFor: () => NO_TOKEN,
        admitted: (link, { id }) => {
          const channel = new QuorumChannel(context, id, this.#channels);
          channel.attach(link);
          context.events.learnerConnected(id, channel);
        },
      }),
    ];
  }

  /** Opens this server's peer ports, or moves them. */
  listenAs(self: Member): void {
    if (this.#closed) return;
    this.#ownLine = formatMember(self);
    for (const ports of this.#ports) ports.listenAs(self);
  }

  setPeers(members: readonly Member[]): void {
    if (this.#closed) return;
    this.#listed = new Set(members.map(({ id }) => id));
    for (const member of members) this.#peer(member.id).list(member);
    // Later, because the replica may yet send them the commit that removes them, and must not be re-entered.
    setImmediate(() => this.#retireRemoved());
  }

  /** The line as this server's `zoo.cfg` should have it: only its own host may be a wildcard, and stays one. */
  asKnown(member: Member): Member {
    const { id, configured } = this.#context.settings;
    if (member.id === id && listsWildcard(configured.find((other) => other.id === id))) {
      return { ...member, addresses: member.addresses.map((address) => ({ ...address, host: ALL_ADDRESSES })) };
    }
    const host = this.#peers.get(member.id)?.listedAddresses[0]?.host;
    return host === undefined ? member : { ...member, addresses: withRealHost(member.addresses, host) };
  }

  sendElection(peer: ServerId, frame: Buffer): void {
    this.#peers.get(peer)?.send(frame);
  }

  dialLeader(leader: ServerId): QuorumLink {
    const channel = new QuorumChannel(this.#context, leader, this.#channels);
    const target = this.#peers.get(leader);
    if (target === undefined) setImmediate(() => channel.end("its address is unknown"));
    else channel.dial(target);
    return channel;
  }

  /** What was sent has `graceMs` to leave. */
  close(graceMs: number): Promise<void> {
    this.#closed = true;
    for (const ports of this.#ports) ports.close();
    for (const channel of this.#channels) channel.close();
    for (const peer of this.#peers.values()) peer.retire();
    this.#peers.clear();
    return this.#context.sockets.closeAll(graceMs);
  }

  #peer(id: ServerId): Peer {
    const peer = this.#peers.get(id) ?? new Peer(this.#context, id, () => this.#peers.delete(id));
    this.#peers.set(id, peer);
    return peer;
  }

  #retireRemoved(): void {
    for (const [id, peer] of this.#peers) {
      if (!peer.listed || this.#listed.has(id)) continue;
      this.#peers.delete(id);
      peer.retire();
      for (const channel of this.#channels) if (channel.peer === id) channel.end("it has left the ensemble");
    }
  }
}
