import { type Membership, type ServerId, votersOf } from "./membership.ts";

interface Group {
  readonly voters: readonly { readonly id: ServerId; readonly weight: number }[];
  readonly weight: number;
}

/**
 * Which sets of servers may decide. A set needs more than half the weight in more than half the groups,
 * in every membership given: two while a reconfig is uncommitted. A plain majority is one group.
 */
export class Quorum {
  /** Whoever votes in any of the memberships. */
  readonly voters: readonly ServerId[];
  readonly #hierarchies: readonly (readonly Group[])[];

  constructor(memberships: readonly Membership[]) {
    this.voters = [...new Set(memberships.flatMap(votersOf))];
    this.#hierarchies = memberships.map(groupsOf);
  }

  isMetBy(includes: (id: ServerId) => boolean): boolean {
    for (const groups of this.#hierarchies) {
      let won = 0;
      for (const group of groups) {
        let weight = 0;
        for (const voter of group.voters) if (includes(voter.id)) weight += voter.weight;
        if (2 * weight > group.weight) won++;
      }
      if (2 * won <= groups.length) return false;
    }
    return true;
  }

  /** The highest position that a quorum has reached, and no less than `floor`. */
  highest<Position extends number | bigint>(floor: Position, positionOf: (id: ServerId) => Position): Position {
    let best = floor;
    for (const voter of this.voters) {
      const position = positionOf(voter);
      if (position > best && this.isMetBy((id) => positionOf(id) >= position)) best = position;
    }
    return best;
  }
}

function groupsOf(membership: Membership): Group[] {
  const voters = votersOf(membership);
  if (membership.groups.size === 0) return [{ voters: voters.map((id) => ({ id, weight: 1 })), weight: voters.length }];
  return [...membership.groups.values()]
    .map((ids) =>
      ids.filter((id) => voters.includes(id)).map((id) => ({ id, weight: membership.weights.get(id) ?? 1 })),
    )
    .map((members) => ({ voters: members, weight: members.reduce((sum, { weight }) => sum + weight, 0) }))
    .filter((group) => group.weight > 0);
}
