// What `conf`, `envi` and `dirs` say, as data.
import { readdir, stat } from "node:fs/promises";
import { arch, freemem, hostname, release, tmpdir, totalmem, type } from "node:os";
import { join } from "node:path";
import type { ServerContext } from "../context.ts";
import { versionLine } from "./summary.ts";

const MEGABYTE = 2 ** 20;
const PEER_TYPES = { participant: 0, observer: 1 };

export interface DirectorySizes {
  readonly dataDirBytes: number;
  readonly logDirBytes: number;
}

export async function directorySizes({ config }: ServerContext): Promise<DirectorySizes> {
  const { dataDir, dataLogDir } = config.settings;
  return { dataDirBytes: await bytesUnder(dataDir), logDirBytes: await bytesUnder(dataLogDir) };
}

/** A purge may delete files meanwhile, and a volume's `lost+found` cannot be read; both count as nothing. */
async function bytesUnder(directory: string): Promise<number> {
  let bytes = 0;
  // One at a time, because the log's writes share the thread pool.
  for (const entry of await readdir(directory, { withFileTypes: true }).catch(() => [])) {
    const path = join(directory, entry.name);
    bytes += entry.isDirectory() ? await bytesUnder(path) : ((await stat(path).catch(() => null))?.size ?? 0);
  }
  return bytes;
}

export async function configurationValues(context: ServerContext): Promise<Record<string, number | string>> {
  const { settings, serverId } = context.config;
  const sizes = await directorySizes(context);
  const { membership, standalone } = context.replica.status();
  const common = {
    clientPort: context.ports.client ?? -1,
    secureClientPort: context.ports.secureClient ?? -1,
    dataDir: settings.dataDir,
    dataDirSize: sizes.dataDirBytes,
    dataLogDir: settings.dataLogDir,
    dataLogSize: sizes.logDirBytes,
    tickTime: settings.tickTime,
    maxClientCnxns: settings.maxClientCnxns,
    minSessionTimeout: settings.minSessionTimeout,
    maxSessionTimeout: settings.maxSessionTimeout,
    clientPortListenBacklog: settings.clientPortListenBacklog,
    serverId: standalone ? 0 : serverId,
  };
  if (standalone) return common;
  const self = [membership, context.config.membership]
    .flatMap((source) => source?.members ?? [])
    .find(({ id }) => id === serverId)!;
  return {
    ...common,
    initLimit: settings.initLimit,
    syncLimit: settings.syncLimit,
    electionAlg: 3,
    electionPort: self.addresses.map(({ electionPort }) => electionPort).join("|"),
    quorumPort: self.addresses.map(({ quorumPort }) => quorumPort).join("|"),
    peerType: PEER_TYPES[self.role],
  };
}

export function environmentValues(): Record<string, string> {
  const megabytes = (bytes: number): string => `${Math.floor(bytes / MEGABYTE)}MB`;
  return {
    "zookeeper.version": versionLine(),
    "host.name": hostname(),
    "node.version": process.versions.node,
    "node.io.tmpdir": tmpdir(),
    "os.name": type(),
    "os.arch": arch(),
    "os.version": release(),
    "user.dir": process.cwd(),
    "os.memory.free": megabytes(freemem()),
    "os.memory.max": megabytes(totalmem()),
    "os.memory.total": megabytes(process.memoryUsage.rss()),
  };
}
