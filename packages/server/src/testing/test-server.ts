// Whole servers inside the test's process.
import { formatMember, type Member } from "@rookery/election";
import { onTestFinished } from "vitest";
import { type Config, configFrom } from "../config/index.ts";
import { type RunningServer, startServer } from "../server.ts";
import { freePort, LOOPBACK, type LogLine, open, received, recordingLogger, scratchDirectory } from "./support.ts";
import { member } from "./test-network.ts";

export type Pairs = Readonly<Record<string, string | number | boolean>>;

export interface TestServer {
  readonly running: RunningServer;
  readonly config: Config;
  readonly port: number;
  readonly lines: readonly LogLine[];
  word(name: string): Promise<string>;
}

/** A loaded machine must not look like a failed peer. */
export const QUIET: Pairs = { "admin.enableServer": false, "peer.suspectMs": 10_000, forceSync: "no" };

export async function launch(config: Config): Promise<TestServer> {
  const { logger, lines } = recordingLogger();
  const running = await startServer(config, { logger });
  onTestFinished(() => running.kill());
  const port = running.ports.client!;
  const word = async (name: string): Promise<string> => String(await received((await open(port)).end(name)));
  return { running, config, port, lines, word };
}

export function testConfig(pairs: Pairs = {}, id?: number): Config {
  const defaults = { dataDir: scratchDirectory(), clientPort: 0, clientPortAddress: LOOPBACK };
  return configFrom({ ...QUIET, ...defaults, ...pairs }, id);
}

export async function standalone(pairs: Pairs = {}): Promise<TestServer> {
  const server = await launch(testConfig(pairs));
  await server.running.whenServing();
  return server;
}

export async function members(count: number, withClientPorts = false): Promise<Member[]> {
  const made: Member[] = [];
  for (let id = 1; id <= count; id++) {
    const client = withClientPorts ? { host: LOOPBACK, port: await freePort() } : null;
    made.push({ ...(await member(id)), client });
  }
  return made;
}

export function serverLines(listed: readonly Member[]): Pairs {
  return Object.fromEntries(listed.map((each) => [`server.${each.id}`, formatMember(each)]));
}

/** Three servers that serve, the leader first. */
export async function ensemble(pairs: Pairs = {}): Promise<TestServer[]> {
  const lines = serverLines(await members(3));
  const servers = await Promise.all([1, 2, 3].map((id) => launch(testConfig({ ...lines, ...pairs }, id))));
  await Promise.all(servers.map(({ running }) => running.whenServing()));
  const leads = ({ running }: TestServer): number => Number(running.status().role === "leading");
  return servers.sort((a, b) => leads(b) - leads(a));
}
