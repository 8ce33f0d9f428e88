// Opens a server's directories: locks them, imports ZooKeeper's data if they hold it, and loads the state.
import { randomBytes } from "node:crypto";
import { hex } from "@rookery/protocol";
import { StateRestorer } from "@rookery/replica";
import {
  holdsZooKeeperData,
  lockDirectories,
  type OpenedStore,
  openNodeStore,
  type StorageListener,
  type StorageOptions,
} from "@rookery/storage";
import type { Logger } from "pino";
import type { Config, Settings } from "./config/index.ts";
import type { Telemetry } from "./telemetry.ts";

export interface ServerData extends OpenedStore {
  readonly restorer: StateRestorer;
  /** Lets writes under way finish before it frees the directories for another process. */
  close(): Promise<void>;
}

function storageOptions(settings: Settings): StorageOptions {
  return {
    dataDir: settings.dataDir,
    dataLogDir: settings.dataLogDir,
    createDirectories: settings["datadir.autocreate"],
    createDatabase: settings["db.autocreate"],
    forceSync: settings.forceSync,
    slowFsyncMs: settings["fsync.warningthresholdms"],
    snapCount: settings.snapCount,
    purge: settings["autopurge.purgeInterval"] !== 0,
    retainedSnapshots: settings["autopurge.snapRetainCount"],
    historyMs: settings["autopurge.historyHours"] * 3_600_000,
    historyBytes: settings["autopurge.historyMegabytes"] * 2 ** 20,
  };
}

export async function openData(
  config: Config,
  logger: Logger,
  telemetry: Telemetry,
  failed: (error: Error) => void,
): Promise<ServerData> {
  const options = storageOptions(config.settings);
  let markStopped: () => void;
  // A store that has failed calls nothing back, not even for `close`.
  const stopped = new Promise<void>((resolve) => {
    markStopped = resolve;
  });
  const listener: StorageListener = {
    report: ({ kind, level, message, zxid }) =>
      logger[level]({ event: kind, zxid: zxid === undefined ? undefined : hex(zxid) }, message),
    measureFsync: (durationMs) => telemetry.fsync(durationMs),
    fail: (error) => {
      markStopped();
      failed(error);
    },
  };

  const lock = await lockDirectories(options);
  try {
    const migrate = (await holdsZooKeeperData(options)) ? await import("@rookery/migrate") : null;
    const imported = await migrate?.importZooKeeperData(config, (message) => logger.info({ event: "import" }, message));
    const { commitLogCount } = config.settings;
    const restorer = new StateRestorer({ hashSeed: randomBytes(4).readUInt32BE(), commitLogCount }, imported);
    const opened = await openNodeStore(options, listener, restorer);
    const close = async (): Promise<void> => {
      opened.store.close(markStopped);
      await stopped;
      await lock.release();
    };
    return { ...opened, restorer, close };
  } catch (error) {
    await lock.release();
    throw error;
  }
}
