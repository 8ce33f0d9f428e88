import {
  formatMember,
  formatMembership,
  type Member,
  type Membership,
  MembershipError,
  parseMembership,
  type ServerId,
} from "@rookery/election";
import type { Memberships } from "@rookery/replication";
import type { ReplicaHost } from "./host.ts";

/** Keeps the network told of which servers to dial and trust. */
export class PeerDirectory {
  /** Every other server that is known. */
  ids: readonly ServerId[] = [];
  readonly #id: ServerId;
  readonly #host: ReplicaHost;
  readonly #memberships: Memberships;
  #invited: readonly Member[] = [];
  /** A peer's newer membership. It shows a server that missed a reconfig where its leader is; it decides no quorum. */
  #rumoured: Membership | null = null;
  #publishedLines: string | null = null;
  #publishedVersion: bigint;

  constructor(id: ServerId, host: ReplicaHost, memberships: Memberships) {
    this.#id = id;
    this.#host = host;
    this.#memberships = memberships;
    this.#publishedVersion = memberships.configured?.version ?? 0n;
  }

  invite(members: readonly Member[]): void {
    this.#invited = members;
  }

  /** Returns whether that is news. */
  hearOf(text: string): boolean {
    if (!this.#memberships.isDynamic || text === "") return false;
    try {
      const membership = parseMembership(text);
      if (membership.version <= (this.#rumoured?.version ?? 0n)) return false;
      this.#rumoured = membership;
      return true;
    } catch (error) {
      if (error instanceof MembershipError) return false;
      throw error;
    }
  }

  publish(): void {
    const { committed, configured, all } = this.#memberships;
    const isMember = committed.members.some(({ id }) => id === this.#id);
    const rumoured = this.#rumoured && this.#rumoured.version > committed.version ? this.#rumoured.members : [];
    // Later sources win, so an address changes as soon as the change is logged.
    const sources = [
      ...(isMember ? [] : (configured?.members ?? [])),
      ...this.#invited,
      ...all.reverse().flatMap(({ members }) => members),
      ...rumoured,
    ];
    const peers = [...new Map(sources.map((member) => [member.id, member])).values()].filter(
      ({ id }) => id !== this.#id,
    );
    const lines = peers.map((member) => `${member.id}=${formatMember(member)}`).join();
    if (lines !== this.#publishedLines) {
      this.#publishedLines = lines;
      this.ids = peers.map(({ id }) => id);
      this.#host.peers.setPeers(peers);
    }
    if (committed.version <= this.#publishedVersion) return;
    this.#publishedVersion = committed.version;
    this.#host.report({ kind: "membership", text: formatMembership(committed) });
    // A file that no longer listed this server would not start it.
    if (isMember) this.#host.peers.membershipCommitted(committed);
  }
}
