import { type Member, type Membership, parseMembership, Quorum, type ServerId, votersOf } from "@rookery/election";
import type { Batch } from "@rookery/protocol/internal";

/** The membership in force: the committed one, joined by any that the log's tail proposes. */
export class Memberships {
  /** From the config files; null when standalone. */
  readonly configured: Membership | null;
  /** Whether the log, not the files, decides. */
  readonly isDynamic: boolean;
  committed: Membership;
  pending: readonly Membership[] = [];
  quorum: Quorum;
  readonly #initial: Membership;

  constructor(id: ServerId, configured: Membership | null, reconfigEnabled: boolean) {
    const alone: Member = { id, addresses: [], role: "participant", client: null };
    this.configured = configured;
    this.isDynamic = reconfigEnabled && configured !== null;
    this.#initial = configured ?? { members: [alone], groups: new Map(), weights: new Map(), version: 0n };
    this.committed = this.#initial;
    this.quorum = new Quorum([this.committed]);
  }

  /** Whether the committed membership is one that the log holds. */
  get isLogged(): boolean {
    return this.committed !== this.#initial;
  }

  /** Newest first. */
  get all(): Membership[] {
    return [this.committed, ...this.pending].reverse();
  }

  update(committedText: string, tail: readonly Batch[]): void {
    this.committed = this.#inForce(committedText) ?? this.#initial;
    this.pending = tail.flatMap((batch) => this.#inForce(batch.membership) ?? []);
    this.quorum = new Quorum(this.all);
  }

  /** The voters that these logged memberships name and that would have no say, because this server is the only voter. */
  bypassedVoters(id: ServerId, texts: readonly (string | null)[]): ServerId[] {
    if (this.quorum.voters.some((voter) => voter !== id)) return [];
    const logged = texts.flatMap((text) => (text ? votersOf(parseMembership(text)) : []));
    return [...new Set(logged)].filter((voter) => voter !== id);
  }

  member(id: ServerId): Member | undefined {
    return [...this.all, this.#initial].flatMap(({ members }) => members).find((member) => member.id === id);
  }

  /** A server that is not a member yet follows, so that its ACKs count as soon as it is added. */
  isObserver(id: ServerId): boolean {
    return !this.quorum.voters.includes(id) && this.member(id)?.role === "observer";
  }

  #inForce(text: string | null): Membership | null {
    if (!this.isDynamic || !text) return null;
    const membership = parseMembership(text);
    return membership.version > 0n && membership.version >= this.#initial.version ? membership : null;
  }
}
