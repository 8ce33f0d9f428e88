// Where assignments come from: properties files, JVM flags, and the ZooKeeper image's environment.
import { readFileSync, statSync } from "node:fs";
import { splitSetting } from "@rookery/election";
import { Properties, type PropertyNode } from "properties-file/parser";
import { type Assignment, about, ConfigError } from "./errors.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

const FILE_BYTES_MAX = 1 << 20;
const ASSIGNMENTS_MAX = 2000;
const VALUE_LENGTH_MAX = 16_384;

/** The variables of the official ZooKeeper image that each stand for one key. */
export const IMAGE_VARIABLES: Readonly<Record<string, string>> = {
  ZOO_DATA_DIR: "dataDir",
  ZOO_DATA_LOG_DIR: "dataLogDir",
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

function parseProperties(text: string, source: string): Assignment[] {
  const assignments = propertiesIn(text, source).map(({ key, value, startingLineNumber }) => ({
    key: key.trim(),
    text: value.trim(),
    origin: `${source}:${startingLineNumber}`,
  }));
  if (assignments.length > ASSIGNMENTS_MAX) throw new ConfigError(`${source}: has over ${ASSIGNMENTS_MAX} settings`);
  const long = assignments.find((assignment) => assignment.text.length > VALUE_LENGTH_MAX);
  if (long) throw new ConfigError(about(long, `is longer than ${VALUE_LENGTH_MAX} characters`));
  return assignments;
}

function propertiesIn(text: string, source: string): PropertyNode[] {
  try {
    return new Properties(text).getProperties();
  } catch (error) {
    throw new ConfigError(`${source}: ${(error as Error).message}; write a backslash as two`);
  }
}

export function readProperties(file: string): Assignment[] {
  return parseProperties(readText(file), file);
}

/** The `-D` words, with their full names, in the order in which zkServer.sh passes them. */
export function jvmProperties(env: Environment): Assignment[] {
  return ["SERVER_JVMFLAGS", "JVMFLAGS"].flatMap((origin) =>
    wordsOf(env[origin]).flatMap((word) => {
      const [key, text] = splitSetting(word.slice(2));
      return word.startsWith("-D") ? [{ key, text, origin }] : [];
    }),
  );
}

/** Quotes around the whole are dropped: Docker's env files and compose's lists leave them in. */
function unquoted(variable = ""): string {
  return variable.trim().replace(/^(["'])(.*)\1$/s, "$2");
}

function wordsOf(variable: string | undefined): string[] {
  return unquoted(variable).split(/\s+/);
}

export function imageAssignments(env: Environment): Assignment[] {
  const single = Object.entries(IMAGE_VARIABLES).flatMap(([origin, key]) => {
    const text = unquoted(env[origin]);
    return text ? [{ key, text, origin }] : [];
  });
  // The image writes each word of these two on a line of its own.
  const lines = ["ZOO_SERVERS", "ZOO_CFG_EXTRA"].flatMap((origin) =>
    parseProperties(wordsOf(env[origin]).join("\n"), origin).map((line) => ({ ...line, origin })),
  );
  return [...single, ...lines];
}
