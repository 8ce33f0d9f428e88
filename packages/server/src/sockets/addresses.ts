import type { Socket } from "node:net";

export const ALL_ADDRESSES = "0.0.0.0";

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export function formatEndpoint({ host, port }: Endpoint): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Null once the other end has gone. A dual-stack listener shows IPv4 peers in IPv6 form, which is undone here. */
export function remoteEndpoint({ remoteAddress, remotePort }: Socket): Endpoint | null {
  if (remoteAddress === undefined || remotePort === undefined) return null;
  return { host: remoteAddress.replace(/^::ffff:(?=\d+\.)/, ""), port: remotePort };
}
