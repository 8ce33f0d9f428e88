// The `ip` scheme: an IPv4 or IPv6 address, with an optional /bits.
import type { Identity } from "@rookery/protocol";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export interface IpRange {
  readonly address: Address;
  readonly bits: number;
}

const addresses = new WeakMap<Identity, Address | null>();

function parseAddress(text: string): Address | null {
  if (text.includes(":")) return ipaddr.IPv6.isValid(text) ? ipaddr.IPv6.parse(text) : null;
  // ZooKeeper reads 010 as ten, where the library reads octal.
  if (!/^\d+(\.\d+){3}$/.test(text)) return null;
  const octets = text.split(".").map(Number);
  return octets.every((octet) => octet <= 255) ? new ipaddr.IPv4(octets) : null;
}

/** Null for an id that is not valid. */
export function parseIpRange(id: string): IpRange | null {
  const [, text, bitsText] = /^([^/]{1,64})(?:\/(\d+))?$/.exec(id) ?? [];
  const address = text === undefined ? null : parseAddress(text);
  if (address === null) return null;
  const allBits = address.kind() === "ipv4" ? 32 : 128;
  const bits = Number(bitsText ?? allBits);
  return bits <= allBits ? { address, bits } : null;
}

export function isInRange(identity: Identity, range: IpRange): boolean {
  let address = addresses.get(identity);
  if (address === undefined) {
    address = parseAddress(identity.id.split("%")[0]!);
    // A socket that listens on both families shows IPv4 peers this way.
    if (address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress()) address = address.toIPv4Address();
    addresses.set(identity, address);
  }
  return address !== null && address.kind() === range.address.kind() && address.match(range.address, range.bits);
}
