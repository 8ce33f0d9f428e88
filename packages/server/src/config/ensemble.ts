// Who is in the ensemble, and which of them this server is.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isMembershipKey, type Membership, MembershipError, membershipFrom, votersOf } from "@rookery/election";
import type { Declared } from "./declare.ts";
import { type Assignment, about, ConfigError, shorten } from "./errors.ts";
import { type Environment, readProperties, readText } from "./sources.ts";
import { hintFor } from "./value-types.ts";

export interface Identity {
  readonly id: number;
  readonly origin: string;
}

/** Possibly with no members. */
export function readMembership(declared: Declared): Membership {
  const lines = declared.settings.dynamicConfigFile === null ? declared.membershipLines : readDynamicLines(declared);
  try {
    const membership = membershipFrom(lines.map(({ key, text }) => [key, text]));
    checkMembers(membership, declared.settings["multiAddress.enabled"]);
    return membership;
  } catch (error) {
    if (!(error instanceof MembershipError)) throw error;
    const { origin, text } = lines.find((line) => line.key === error.key) ?? lines[0]!;
    throw new ConfigError(about({ origin, key: error.key }, error.reason + hintFor(text)));
  }
}

function readDynamicLines({ settings, membershipLines }: Declared): Assignment[] {
  const file = settings.dynamicConfigFile!;
  if (membershipLines[0]) throw new ConfigError(about(membershipLines[0], `belongs in the dynamicConfigFile, ${file}`));
  const lines = readProperties(file);
  const stray = lines.find((line) => !isMembershipKey(line.key));
  if (stray) throw new ConfigError(about(stray, "a dynamicConfigFile holds only server, group and weight lines"));
  // ZooKeeper keeps the version in the file's name.
  const version = /\.dynamic\.([\da-f]{1,16})$/.exec(file)?.[1];
  return version === undefined ? lines : [{ key: "version", text: version, origin: file }, ...lines];
}

function checkMembers(membership: Membership, multiAddress: boolean): void {
  const owners = new Map<string, number>();
  for (const { id, addresses } of membership.members) {
    const key = `server.${id}`;
    if (addresses.length > 1 && !multiAddress) throw new MembershipError(key, "needs multiAddress.enabled=true");
    for (const { host, quorumPort, electionPort } of addresses) {
      for (const address of [`${host}:${quorumPort}`, `${host}:${electionPort}`]) {
        const owner = owners.get(address) ?? id;
        if (owner !== id) throw new MembershipError(key, `server.${owner} uses ${address} too`);
        owners.set(address, id);
      }
    }
  }
  const [first] = membership.members;
  if (first && votersOf(membership).length === 0) {
    throw new MembershipError(`server.${first.id}`, "at least one server must be a participant");
  }
}

/** From `myid` or, where there is no such file, from the environment. */
export function readIdentity(dataDir: string, env: Environment): Identity | null {
  const file = join(dataDir, "myid");
  if (existsSync(file)) return parseIdentity(readText(file), file);
  if (env.ZOO_MY_ID) return parseIdentity(env.ZOO_MY_ID, "ZOO_MY_ID");
  if (!env.ROOKERY_POD_NAME) return null;
  const ordinal = /-(\d{1,9})$/.exec(env.ROOKERY_POD_NAME)?.[1];
  if (ordinal !== undefined) return { id: Number(ordinal) + 1, origin: "ROOKERY_POD_NAME" };
  throw new ConfigError(`ROOKERY_POD_NAME: expected a name such as rookery-0, not "${shorten(env.ROOKERY_POD_NAME)}"`);
}

function parseIdentity(text: string, origin: string): Identity {
  const id = text.trim();
  if (/^\d{1,15}$/.test(id)) return { id: Number(id), origin };
  throw new ConfigError(`${origin}: expected this server's id, a whole number, not "${shorten(id)}"`);
}
