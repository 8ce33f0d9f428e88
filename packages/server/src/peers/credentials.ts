// What the two ends of a link say about themselves, and how the shared secret is proved.
import { createHmac } from "node:crypto";
import { MembershipError, type PeerAddress, parseMember } from "@rookery/election";
import type { LinkHello, LinkIntroduction } from "@rookery/protocol/internal";
import type { PeerContext } from "./settings.ts";

/** The versions of the peer protocol that this release speaks. */
const OLDEST_VERSION = 1;
const NEWEST_VERSION = 1;

export const TOKEN_BYTES = 16;
export const NO_TOKEN: Buffer = Buffer.alloc(0);

export function introduce(context: PeerContext, token: Buffer): LinkIntroduction.$Properties {
  const { id } = context.settings;
  return { oldestVersion: OLDEST_VERSION, newestVersion: NEWEST_VERSION, id, token, line: context.ownLine() };
}

/** Null if the two servers share a version. */
export function versionMismatch({ oldestVersion, newestVersion }: LinkIntroduction): string | null {
  if (oldestVersion <= NEWEST_VERSION && newestVersion >= OLDEST_VERSION) return null;
  const ours = `${OLDEST_VERSION} to ${NEWEST_VERSION}`;
  return `peer protocol versions ${oldestVersion} to ${newestVersion} have none in common with ${ours}`;
}

export function advertisedAddresses({ id, line }: LinkIntroduction): readonly PeerAddress[] {
  try {
    return parseMember(`server.${id}`, line).addresses;
  } catch (error) {
    if (error instanceof MembershipError) return [];
    throw error;
  }
}

/** Good for one side of one link only, so it can be neither replayed nor reflected. */
export function proveSecret(
  secret: string,
  side: "dialler" | "acceptor",
  hello: LinkHello.$Properties,
  challenge: Buffer,
): Buffer {
  const { sender, to, quorum, nonce } = hello;
  const subject = [side, sender?.id, to, quorum, nonce?.toString("hex"), challenge.toString("hex")];
  return createHmac("sha256", secret).update(JSON.stringify(subject)).digest();
}
