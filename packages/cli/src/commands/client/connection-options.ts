// How `shell` and `bench` reach an ensemble.
import { readFileSync } from "node:fs";
import type { ConnectOptions } from "@rookery/client";
import { DEFAULT_MAX_REQUEST_BYTES } from "@rookery/protocol";
import { UsageError } from "../../failure.ts";

export const connectionOptions = {
  server: { type: "string", describe: "host:port,host:port[/chroot]; else $ROOKERY_SERVER, else 127.0.0.1:2181" },
  auth: { type: "string", describe: "A digest identity, as user:password; else $ROOKERY_AUTH" },
  sasl: { type: "boolean", describe: "Present that identity by SASL DIGEST-MD5" },
  tls: { type: "boolean", describe: "Connect with TLS; the next three options imply it" },
  ca: { type: "string", describe: "A PEM file of the authorities to trust" },
  cert: { type: "string", describe: "A PEM file with the client's certificate" },
  key: { type: "string", describe: "A PEM file with its key, unless that is in the --cert file" },
  timeout: { type: "string", describe: "The session timeout in milliseconds (default 30000)" },
  "connect-timeout": { type: "string", describe: "How many milliseconds to keep trying to connect (default 5000)" },
  "max-request-bytes": { type: "string", describe: "The servers' jute.maxbuffer, if it has been raised" },
} as const;

type Options = typeof connectionOptions;
export type ConnectionArguments = {
  readonly [Name in keyof Options]?: (Options[Name]["type"] extends "string" ? string : boolean) | undefined;
};

export interface Target {
  readonly connectString: string;
  readonly options: ConnectOptions;
}

export function targetFrom(args: ConnectionArguments): Target {
  const { server = process.env.ROOKERY_SERVER || "127.0.0.1:2181", auth = process.env.ROOKERY_AUTH } = args;
  const [ca, cert, key] = [args.ca, args.cert, args.key ?? args.cert].map((file) => file && readFileSync(file));
  const identity = auth ? splitIdentity(auth) : undefined;
  if (args.sasl && !identity) throw new UsageError("--sasl needs --auth user:password, or ROOKERY_AUTH");
  const options: ConnectOptions = {
    auth: auth && !args.sasl ? [{ scheme: "digest", credential: auth }] : [],
    sasl: args.sasl ? identity : undefined,
    tls: Boolean(args.tls || ca || cert || key) && { ca, cert, key },
    sessionTimeoutMs: parseInteger("--timeout", args.timeout ?? "30000", 1),
    connectTimeoutMs: parseInteger("--connect-timeout", args["connect-timeout"] ?? "5000", 1),
    maxRequestBytes: parseInteger(
      "--max-request-bytes",
      args["max-request-bytes"] ?? `${DEFAULT_MAX_REQUEST_BYTES}`,
      1,
    ),
  };
  return { connectString: server, options };
}

function splitIdentity(auth: string): { user: string; password: string } {
  const colon = auth.indexOf(":");
  if (colon < 1) throw new UsageError("--auth and ROOKERY_AUTH take user:password");
  return { user: auth.slice(0, colon), password: auth.slice(colon + 1) };
}

export function parseInteger(name: string, text: string, least: number): number {
  const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new UsageError(`${name} takes a whole number from ${least} up, not "${text}"`);
}
