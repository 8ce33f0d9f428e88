// Keeps other sites out, when they are open in a browser that can reach this port.
import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";
import { hostname } from "node:os";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Config } from "../config/index.ts";
import { Refusal } from "./refusal.ts";

export type Http = { Bindings: HttpBindings };

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isOnLoopback({ socket: { remoteAddress = "" } }: IncomingMessage): boolean {
  return LOOPBACK.check(remoteAddress, isIPv6(remoteAddress) ? "ipv6" : "ipv4");
}

export const strictHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    requireTrustedTypesFor: ["'script'"],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

/**
 * Against DNS rebinding, in which a site points its own name at this server and so counts as the same origin.
 * Its requests still carry that name.
 */
export function unknownHostRefusal(
  { settings }: Config,
  { headers: { host = "localhost" } }: IncomingMessage,
): Refusal | null {
  const name = host
    .replace(/:\d*$/, "")
    .replace(/^\[|\]$/g, "")
    .toLowerCase();
  const known = ["localhost", hostname(), settings["admin.serverAddress"], ...settings["admin.allowedHosts"]];
  if (isIP(name) || known.some((other) => other.toLowerCase() === name)) return null;
  return new Refusal(
    403,
    `This server is not known as ${name}. Use its IP address, or list the name in admin.allowedHosts.`,
  );
}

export function knownHostsOnly(
  config: Config,
  applies = (_: IncomingMessage): boolean => true,
): MiddlewareHandler<Http> {
  return ({ env: { incoming } }, next) => {
    const refusal = applies(incoming) && unknownHostRefusal(config, incoming);
    if (refusal) throw refusal;
    return next();
  };
}

/** Browsers say where a request comes from. Other callers say nothing. */
export const noOtherSites: MiddlewareHandler = (http, next) => {
  if (!http.req.header("sec-fetch-site")?.endsWith("-site")) return next();
  throw new Refusal(403, "Requests from other sites are refused.");
};
