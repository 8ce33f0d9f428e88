import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { configFrom, createLogger, type RunningServer, startServer } from "@rookery/server";
import { UsageError } from "../../failure.ts";
import { runUntilStopped } from "./lifetime.ts";

const HOST = "127.0.0.1";
const IDS = [1, 2, 3];
const ADMIN_PORT = 8080;

export interface DevOptions {
  readonly port: number;
  readonly dir: string;
}

export function dev({ port, dir }: DevOptions): Promise<never> {
  if (!Number.isInteger(port) || port < 1 || port > 65533) throw new UsageError("--port must be from 1 to 65533");
  return runUntilStopped(async () => {
    const lines: Record<string, string> = {};
    const peerPorts = await freePorts(2 * IDS.length);
    for (const id of IDS)
      lines[`server.${id}`] = `${HOST}:${peerPorts.pop()}:${peerPorts.pop()};${HOST}:${port + id - 1}`;
    const logger = createLogger({ level: "error", format: "text" });
    const loggers = IDS.map((id) => logger.child({ server: id }));
    // Servers that start or stop one by one warn of each other's absence.
    const showWarnings = (shown: boolean): void => {
      for (const each of loggers) each.level = shown ? "warn" : "error";
    };
    const servers: RunningServer[] = [];
    for (const id of IDS) {
      const settings = {
        ...lines,
        dataDir: join(dir, `server-${id}`),
        tickTime: 2000,
        maxClientCnxns: 0,
        "4lw.commands.whitelist": "*",
        "admin.serverPort": await probePort(ADMIN_PORT + id - 1).catch(() => 0),
      };
      servers.push(await startServer(configFrom(settings, id), { logger: loggers[id - 1]! }));
    }
    void Promise.all(servers.map((server) => server.whenServing())).then(
      () => {
        announce(servers, dir);
        showWarnings(true);
      },
      // A server that ends first has logged why.
      () => {},
    );
    return servers.map((server) => ({
      ended: server.ended,
      stop(): Promise<void> {
        showWarnings(false);
        return server.stop();
      },
    }));
  });
}

function announce(servers: readonly RunningServer[], dir: string): void {
  const leader = servers.find((server) => server.status().role === "leading") ?? servers[0]!;
  console.log(`Rookery is running. Ctrl-C stops it.

  Connect to  ${servers.map(({ ports }) => `${HOST}:${ports.client}`).join(",")}
  Leader      server ${leader.status().id} (${HOST}:${leader.ports.client})
  Console     http://${HOST}:${servers[0]!.ports.admin}/
  Data        ${resolve(dir)}
`);
}

/** All are held at once, so that they differ. */
function freePorts(count: number): Promise<number[]> {
  return Promise.all(Array.from({ length: count }, () => probePort(0)));
}

async function probePort(wanted: number): Promise<number> {
  const probe = createServer().listen(wanted, HOST);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
