// Small tools for tests on real sockets.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import { onTestFinished, vi } from "vitest";
import { createLogger } from "../logging/logger.ts";

export const LOOPBACK = "127.0.0.1";

export interface LogLine {
  readonly level: string;
  readonly msg: string;
  readonly event?: string;
  readonly [field: string]: unknown;
}

export function recordingLogger(): { logger: Logger; lines: LogLine[] } {
  const lines: LogLine[] = [];
  const destination = { write: (line: string): void => void lines.push(JSON.parse(line)) };
  return { logger: createLogger({ level: "debug", destination }), lines };
}

/** The limit is for a hung test, not for speed. */
export function until<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 30_000, interval: 5 });
}

export function scratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "rookery-server-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

const PORTS_PER_WORKER = 1500;
/** Apart from other workers and from the end-to-end tests. */
const FIRST_PORT = 26_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 4) * PORTS_PER_WORKER;
const handedOut = new Set<number>();

/** Below the ephemeral range, so that no outgoing connection takes it before it is bound. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + Math.floor(Math.random() * PORTS_PER_WORKER);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const server = createServer().listen(port);
    const isFree = await once(server, "listening").then(Boolean, () => false);
    await new Promise((resolve) => server.close(resolve));
    if (isFree) return port;
  }
}

/** A listener that lives until the test ends, or until `close`. */
export async function serve(
  accepted: (socket: Socket) => void,
  port = 0,
): Promise<{ readonly port: number; close(): void }> {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => accepted(track(socket, sockets)));
  const close = (): void => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(close);
  await once(server.listen(port, LOOPBACK), "listening");
  return { port: (server.address() as AddressInfo).port, close };
}

function track(socket: Socket, sockets: Set<Socket>): Socket {
  sockets.add(socket);
  return socket.on("error", () => {});
}

export async function open(port: number, localAddress: string = LOOPBACK): Promise<Socket> {
  const socket = connect({ host: LOOPBACK, port, localAddress, noDelay: true });
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return socket.on("error", () => {});
}

/** Everything that arrives until the connection closes. */
export function received(socket: Socket): Promise<Buffer> {
  const chunks: Buffer[] = [];
  socket.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", () => {});
  return new Promise((resolve) => socket.resume().on("close", () => resolve(Buffer.concat(chunks))));
}

export function saved(name: string, content: string | Buffer): string {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, content);
  return path;
}
