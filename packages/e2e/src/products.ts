import { fileURLToPath } from "node:url";
import type { Command } from "./child.ts";

export type Product = "rookery" | "zookeeper";

/** `E2E_PRODUCT=zookeeper` runs a test against Apache ZooKeeper, to see whether it expects the right thing. */
export const DEFAULT_PRODUCT: Product = process.env.E2E_PRODUCT === "zookeeper" ? "zookeeper" : "rookery";

/** The `rookery` command of this checkout. */
export const ROOKERY = fileURLToPath(new URL("../../../scripts/rookery", import.meta.url));

/** Debian's zookeeper.jar brings in the rest. It leaves out two parts of Netty, without which TLS cannot start. */
const JARS = ["zookeeper", "slf4j-simple", "netty-codec", "netty-resolver"];

/** A small JVM with Debian's ZooKeeper, and any other of Debian's `jars`, on its class path. */
export function java(args: readonly string[], jars: readonly string[] = []): Command {
  const classPath = [...JARS, ...jars].map((jar) => `/usr/share/java/${jar}.jar`).join(":");
  return ["java", "-Xmx128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classPath, ...args];
}

export function serverCommand(product: Product, configFile: string): Command {
  return product === "rookery"
    ? [ROOKERY, "server", configFile]
    : java(["org.apache.zookeeper.server.quorum.QuorumPeerMain", configFile]);
}
