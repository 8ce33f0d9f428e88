import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "./config.ts";
import { readIdentity } from "./ensemble.ts";
import { type Assignment, about, ConfigError } from "./errors.ts";
import { resolveConfig } from "./resolve.ts";
import { isSettingKey } from "./settings.ts";
import { type Environment, imageAssignments, jvmProperties, readProperties } from "./sources.ts";

const PREFIX = "zookeeper.";
/** ZooKeeper's properties that lack the prefix. Any other without it is the JVM's own business. */
const UNPREFIXED = /^(jute\.|readonlymode\.|znode\.container\.|java\.security\.(auth\.login\.config$|krb5\.))/;

/**
 * Reads `zoo.cfg`, `myid` and the JVM flags. With no path it does as the ZooKeeper image does: it takes the `zoo.cfg`
 * in ZOO_CONF_DIR or, failing that, the ZOO_* variables. Writes nothing. Throws ConfigError.
 */
export function loadConfig(path: string | undefined, env: Environment = process.env): Config {
  const file = path ?? mountedFile(env);
  if (file === undefined && !env.ZOO_DATA_DIR) throw new ConfigError("name a zoo.cfg, or set ZOO_DATA_DIR");
  const { defaults, overrides, warnings } = jvmAssignments(env);
  const config = resolveConfig({
    file: file === undefined ? null : resolve(file),
    name: file ?? "ZOO_CFG_EXTRA",
    assignments: [...defaults, ...(file === undefined ? imageAssignments(env) : readProperties(file)), ...overrides],
    fallbackPort: file === undefined ? imagePort(env) : null,
    identity: (dataDir) => readIdentity(dataDir, env),
  });
  return { ...config, warnings: [...warnings, ...config.warnings] };
}

/** From `zoo.cfg` keys in memory. The id takes the place of `myid`. Throws ConfigError. */
export function configFrom(pairs: Readonly<Record<string, string | number | boolean>>, serverId?: number): Config {
  const origin = "settings";
  return resolveConfig({
    file: null,
    name: origin,
    assignments: Object.entries(pairs).map(([key, value]) => ({ key, text: String(value), origin })),
    fallbackPort: null,
    identity: (dataDir) => (serverId === undefined ? readIdentity(dataDir, {}) : { id: serverId, origin }),
  });
}

/** Kubernetes puts a URL in ZOO_PORT wherever there is a service named zoo. */
function imagePort(env: Environment): number {
  return /^\d{1,5}$/.test(env.ZOO_PORT ?? "") ? Number(env.ZOO_PORT) : 2181;
}

function mountedFile(env: Environment): string | undefined {
  const file = env.ZOO_CONF_DIR && join(env.ZOO_CONF_DIR, "zoo.cfg");
  return file && existsSync(file) ? file : undefined;
}

/** As in ZooKeeper, the file wins over a `zookeeper.` property, but not over one that only the JVM could be given. */
function jvmAssignments(env: Environment): { defaults: Assignment[]; overrides: Assignment[]; warnings: string[] } {
  const properties = jvmProperties(env);
  return {
    defaults: properties
      .filter(({ key }) => key.startsWith(PREFIX))
      .map((property) => ({ ...property, key: property.key.slice(PREFIX.length) })),
    overrides: properties.filter(({ key }) => UNPREFIXED.test(key)),
    warnings: properties
      .filter(({ key }) => isSettingKey(key) && !UNPREFIXED.test(key))
      .map((property) => about(property, `ignored, as in ZooKeeper; write -D${PREFIX}${property.key}`)),
  };
}
