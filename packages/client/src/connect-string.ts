import { badArguments } from "./errors.ts";
import { Chroot } from "./paths.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

const DEFAULT_PORT = 2181;
const ADDRESS = /^(?:\[(?<ipv6>[^\]]+)\]|(?<name>[^\s:[\]]+))(?::(?<port>\d+))?$/;

/** Parses `host[:port],host[:port][/chroot]`. */
export function parseConnectString(text: string): { addresses: Address[]; chroot: Chroot } {
  const slash = text.includes("/") ? text.indexOf("/") : text.length;
  const hosts = text.slice(0, slash).split(",");
  const addresses = hosts.flatMap((host) => (host.trim() ? parseAddress(host.trim(), text) : []));
  if (addresses.length === 0) throw badArguments(`"${text}" names no server`);
  return { addresses, chroot: new Chroot(text.slice(slash).trim() || "/") };
}

function parseAddress(text: string, whole: string): Address {
  const { ipv6, name, port = DEFAULT_PORT } = ADDRESS.exec(text)?.groups ?? {};
  const host = ipv6 ?? name;
  if (host === undefined || Number(port) < 1 || Number(port) > 0xffff) {
    throw badArguments(`"${whole}" is not of the form host:port,[ipv6]:port/chroot`);
  }
  return { host, port: Number(port) };
}

export function formatAddress({ host, port }: Address): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
