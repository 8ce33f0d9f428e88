// Ports come from blocks below the ephemeral range, so no outgoing connection can take one while its server is down.
// Listening on a block's first port claims the block against parallel runs, and the claim ends with this process.
import { randomInt } from "node:crypto";
import { createServer, type Server } from "node:net";

export const LOOPBACK = "127.0.0.1";

const FIRST_PORT = 11_000;
const BLOCK_PORTS = 40;
const BLOCKS = 200;

function tryListen(port: number): Promise<Server | null> {
  return new Promise((resolve) => {
    const server = createServer();
    server.once("error", () => resolve(null)).listen(port, LOOPBACK, () => resolve(server.unref()));
  });
}

async function* freePorts(): AsyncGenerator<number, never> {
  const start = randomInt(BLOCKS);
  for (let block = start; block < start + BLOCKS; block++) {
    const first = FIRST_PORT + (block % BLOCKS) * BLOCK_PORTS;
    if (!(await tryListen(first))) continue;
    for (let port = first + 1; port < first + BLOCK_PORTS; port++) {
      const probe = await tryListen(port);
      if (!probe) continue;
      await new Promise((resolve) => probe.close(resolve));
      yield port;
    }
  }
  throw new Error("no free block of ports is left");
}

const ports = freePorts();

/** A loopback port that belongs to this process until it ends. */
export async function freePort(): Promise<number> {
  return (await ports.next()).value;
}
