// Who belongs to the ensemble, in the text form of `zoo.cfg` and /zookeeper/config.

export type ServerId = number;

export interface PeerAddress {
  /** Without brackets. */
  readonly host: string;
  readonly quorumPort: number;
  readonly electionPort: number;
}

export interface Member {
  readonly id: ServerId;
  /** More than one only with `multiAddress.enabled`. */
  readonly addresses: readonly PeerAddress[];
  readonly role: "participant" | "observer";
  readonly client: { readonly host: string; readonly port: number } | null;
}

export interface Membership {
  /** In order of id. */
  readonly members: readonly Member[];
  /** From `group.N`. Empty for a plain majority. */
  readonly groups: ReadonlyMap<number, readonly ServerId[]>;
  /** From `weight.ID`. A voter with none weighs 1. */
  readonly weights: ReadonlyMap<ServerId, number>;
  /** The zxid of the entry that set it; 0n if it comes from a static file. */
  readonly version: bigint;
}

export class MembershipError extends Error {
  override readonly name = "MembershipError";
  readonly key: string;
  readonly reason: string;

  constructor(key: string, reason: string) {
    super(`${key}: ${reason}`);
    this.key = key;
    this.reason = reason;
  }
}

const HOST = String.raw`(?:\[([\w:.%-]+)\]|([^:;|,=\[\]\s]+))`;
const PEER_ADDRESS = new RegExp(String.raw`^${HOST}\s*:\s*(\d+)\s*:\s*(\d+)(?:\s*:\s*(\w+))?$`);
const CLIENT_ADDRESS = new RegExp(String.raw`^(?:${HOST}\s*:\s*)?(\d+)$`);
const SERVER_LINE = "expected host:quorumPort:electionPort[:participant|:observer][;[clientHost:]clientPort]";

export function isMembershipKey(key: string): boolean {
  return /^(server|group|weight)\.|^version$/.test(key);
}

/** An address to listen on, which can never be dialled. */
export function isWildcard(host: string): boolean {
  return /^[0.:]+$/.test(host);
}

export function votersOf(membership: Membership): ServerId[] {
  return membership.members.filter((member) => member.role === "participant").map((member) => member.id);
}

/** Reads one `server.ID` line. Throws MembershipError. */
export function parseMember(key: string, value: string): Member {
  const [peers = "", client, ...rest] = value.split(";").map((part) => part.trim());
  if (rest.length > 0) throw new MembershipError(key, SERVER_LINE);
  let role: Member["role"] = "participant";
  const addresses = peers.split("|").map((text): PeerAddress => {
    const [, bracketed, plain, quorumPort, electionPort, type] = PEER_ADDRESS.exec(text.trim()) ?? [];
    const host = bracketed ?? plain;
    if (host === undefined) throw new MembershipError(key, SERVER_LINE);
    if (type !== undefined) role = parseRole(key, type);
    const address = { host, quorumPort: parsePort(key, quorumPort), electionPort: parsePort(key, electionPort) };
    if (address.quorumPort === address.electionPort) throw new MembershipError(key, "the two peer ports must differ");
    return address;
  });
  return { id: parseSuffix(key), addresses, role, client: client ? parseClientAddress(key, client) : null };
}

/** Reads `server.`, `group.`, `weight.` and `version` settings; a later one wins. Throws MembershipError. */
export function membershipFrom(settings: Iterable<readonly [key: string, value: string]>): Membership {
  const members = new Map<ServerId, Member>();
  const groups = new Map<number, ServerId[]>();
  const weights = new Map<ServerId, number>();
  let version = 0n;
  for (const [key, value] of settings) {
    if (key.startsWith("server.")) members.set(parseSuffix(key), parseMember(key, value));
    else if (key.startsWith("weight.")) weights.set(parseSuffix(key), parseWhole(key, value));
    else if (key.startsWith("group.")) groups.set(parseSuffix(key), parseGroup(key, value));
    else if (key !== "version") throw new MembershipError(key, "expected server.ID, group.N or weight.ID");
    else if (/^[\da-f]{1,16}$/i.test(value)) version = BigInt(`0x${value}`);
    else throw new MembershipError(key, "expected a zxid in hex");
  }
  const membership = { members: [...members.values()].sort((a, b) => a.id - b.id), groups, weights, version };
  checkGroups(membership);
  return membership;
}

export function parseMembership(text: string): Membership {
  return membershipFrom(text.split("\n").filter(Boolean).map(splitSetting));
}

export function splitSetting(line: string): [key: string, value: string] {
  const [key = "", ...value] = line.split("=");
  return [key.trim(), value.join("=").trim()];
}

/** The text of /zookeeper/config. */
export function formatMembership({ members, groups, weights, version }: Membership): string {
  return [
    ...members.map((member) => `server.${member.id}=${formatMember(member)}`),
    ...[...groups].map(([group, ids]) => `group.${group}=${ids.join(":")}`),
    ...[...weights].map(([id, weight]) => `weight.${id}=${weight}`),
    `version=${version.toString(16)}`,
  ].join("\n");
}

export function formatMember({ addresses, role, client }: Member): string {
  const peers = addresses.map((address) => `${bracket(address.host)}:${address.quorumPort}:${address.electionPort}`);
  return `${peers.join("|")}:${role}${client ? `;${bracket(client.host)}:${client.port}` : ""}`;
}

function bracket(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

function parseRole(key: string, text: string): Member["role"] {
  const role = text.toLowerCase();
  if (role === "participant" || role === "observer") return role;
  throw new MembershipError(key, `the role must be participant or observer, not "${text}"`);
}

function parseClientAddress(key: string, text: string): Member["client"] {
  const [, bracketed, plain, port] = CLIENT_ADDRESS.exec(text) ?? [];
  if (port === undefined) throw new MembershipError(key, SERVER_LINE);
  return { host: bracketed ?? plain ?? "0.0.0.0", port: parsePort(key, port) };
}

function parsePort(key: string, text: string | undefined): number {
  const port = Number(text);
  if (port >= 1 && port <= 65535) return port;
  throw new MembershipError(key, `port ${text} is not between 1 and 65535`);
}

function parseSuffix(key: string): number {
  return parseWhole(key, key.slice(key.indexOf(".") + 1));
}

function parseGroup(key: string, value: string): ServerId[] {
  return value.split(":").map((id) => parseWhole(key, id));
}

function parseWhole(key: string, text: string): number {
  if (/^\d{1,15}$/.test(text.trim())) return Number(text);
  throw new MembershipError(key, `"${text}" is not a whole number`);
}

function checkGroups(membership: Membership): void {
  if (membership.groups.size === 0) return;
  const groupCounts = new Map<ServerId, number>();
  for (const id of [...membership.groups.values()].flat()) groupCounts.set(id, (groupCounts.get(id) ?? 0) + 1);
  const voters = votersOf(membership);
  for (const id of voters) {
    if (groupCounts.get(id) !== 1) {
      throw new MembershipError(`server.${id}`, "every voter must be in exactly one group");
    }
  }
  if (voters.every((id) => membership.weights.get(id) === 0)) {
    throw new MembershipError("weight", "at least one voter must weigh more than 0");
  }
}
