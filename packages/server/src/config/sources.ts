// Where assignments come from: properties files, JVM flags, and the ZooKeeper image's environment.
import { readFileSync, statSync } from "node:fs";
import { Properties } from "properties-file/parser";
import { type Assignment, ConfigError } from "./errors.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export const FILE_BYTES_MAX = 1 << 20;

/** The variables of the official ZooKeeper image that each stand for one key. */
export const IMAGE_VARIABLES: Readonly<Record<string, string>> = {
  ZOO_DATA_DIR: "dataDir",
  ZOO_DATA_LOG_DIR: "dataLogDir",
  ZOO_PORT: "clientPort",
  ZOO_TICK_TIME: "tickTime",
  ZOO_INIT_LIMIT: "initLimit",
  ZOO_SYNC_LIMIT: "syncLimit",
  ZOO_AUTOPURGE_SNAPRETAINCOUNT: "autopurge.snapRetainCount",
  ZOO_AUTOPURGE_PURGEINTERVAL: "autopurge.purgeInterval",
  ZOO_MAX_CLIENT_CNXNS: "maxClientCnxns",
  ZOO_STANDALONE_ENABLED: "standaloneEnabled",
  ZOO_ADMINSERVER_ENABLED: "admin.enableServer",
  ZOO_4LW_COMMANDS_WHITELIST: "4lw.commands.whitelist",
};

export function readText(file: string): string {
  let bytes: Buffer;
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Error("it is a directory");
    if (stats.size > FILE_BYTES_MAX) throw new Error(`it is larger than ${FILE_BYTES_MAX} bytes`);
    bytes = readFileSync(file);
  } catch (error) {
    throw new ConfigError(`${file}: cannot be read: ${(error as Error).message}`);
  }
  if (bytes.includes(0)) throw new ConfigError(`${file}: is UTF-16 or binary; save it as UTF-8`);
  return new TextDecoder().decode(bytes);
}

export function parseProperties(text: string, originOf: (line: number) => string): Assignment[] {
  return new Properties(text).getProperties().map(({ key, value, startingLineNumber }) => ({
    key: key.trim(),
    text: value.trim(),
    origin: originOf(startingLineNumber),
  }));
}

export function readProperties(file: string): Assignment[] {
  return parseProperties(readText(file), (line) => `${file}:${line}`);
}

/** The `-D` words, with their full names, in the order in which zkServer.sh passes them. */
export function jvmProperties(env: Environment): Assignment[] {
  return ["SERVER_JVMFLAGS", "JVMFLAGS"].flatMap((origin) =>
    [...(env[origin] ?? "").matchAll(/(?<!\S)-D([^\s=]+)=?(\S*)/g)].map(([, key = "", text = ""]) => ({
      key,
      text,
      origin,
    })),
  );
}

export function imageAssignments(env: Environment): Assignment[] {
  const single = Object.entries(IMAGE_VARIABLES).flatMap(([origin, key]) => {
    const text = env[origin]?.trim();
    return text ? [{ key, text, origin }] : [];
  });
  // The image writes each word of these two on a line of its own.
  const lines = ["ZOO_SERVERS", "ZOO_CFG_EXTRA"].flatMap((origin) =>
    parseProperties((env[origin] ?? "").replace(/\s+/g, "\n"), () => origin),
  );
  return [...single, ...lines];
}
