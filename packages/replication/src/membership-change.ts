import {
  isWildcard,
  type Member,
  type Membership,
  MembershipError,
  membershipFrom,
  parseMember,
  splitSetting,
  votersOf,
} from "@rookery/election";
import { ErrorCode } from "@rookery/protocol";
import type { ReconfigRequest } from "@rookery/protocol/internal";

const MEMBERS_MAX = 255;
/** Room for that many long server lines. Any client can ask, so nothing longer is even parsed. */
const REQUEST_CHARACTERS_MAX = 128 << 10;

/** The membership that a reconfig asks for, or why it is refused. */
export function requestedMembership(
  current: Membership,
  request: ReconfigRequest,
  minVoters: number,
): Membership | ErrorCode {
  if (request.fromVersion != null && request.fromVersion !== current.version) return ErrorCode.BadVersion;
  const { joining, leaving, members } = request;
  if ([joining, leaving, members].join("").length > REQUEST_CHARACTERS_MAX) return ErrorCode.BadArguments;
  try {
    const next = members == null ? changed(current, request) : membershipFrom(settingsOf(members));
    const isValid = next.members.length <= MEMBERS_MAX && votersOf(next).length >= minVoters;
    return isValid && !sharesAddress(next.members) ? next : ErrorCode.BadArguments;
  } catch (error) {
    if (error instanceof MembershipError) return ErrorCode.BadArguments;
    if (error instanceof RangeError) return ErrorCode.MarshallingError;
    throw error;
  }
}

function changed(current: Membership, { joining, leaving }: ReconfigRequest): Membership {
  if (current.groups.size > 0) throw new MembershipError("group", "a hierarchy can only be replaced whole");
  const members = new Map(current.members.map((member) => [member.id, member]));
  for (const id of itemsOf(leaving ?? "")) {
    if (!/^[+-]?\d+$/.test(id)) throw new RangeError("a leaving id is not a number");
    members.delete(Number(id));
  }
  for (const [key, value] of settingsOf(joining ?? "")) {
    const member = parseMember(key, value);
    if (!key.startsWith("server.") || member.client === null) throw new MembershipError(key, "needs a client port");
    members.set(member.id, member);
  }
  return { ...current, members: [...members.values()].sort((a, b) => a.id - b.id) };
}

function itemsOf(list: string): string[] {
  return list
    .split(/[,\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

function settingsOf(list: string): [string, string][] {
  return itemsOf(list).map(splitSetting);
}

function sharesAddress(members: readonly Member[]): boolean {
  const addresses = members
    .flatMap((member) => member.addresses)
    .filter(({ host }) => !isWildcard(host))
    .flatMap(({ host, quorumPort, electionPort }) => [`${host} ${quorumPort}`, `${host} ${electionPort}`]);
  return new Set(addresses).size < addresses.length;
}
