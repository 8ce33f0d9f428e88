// A network namespace for each server, joined by a bridge. Clients sit on the bridge and always reach every server.
import { outputOf, type Server } from "../src/index.ts";

const SUBNET = "10.77.0";

export function hostOf(id: number): string {
  return `${SUBNET}.${id}`;
}

function inNamespaceOf(server: Server): ["ip", ...string[]] {
  return ["ip", "netns", "exec", `server${server.id}`];
}

async function ip(commands: readonly string[], ...options: string[]): Promise<void> {
  await outputOf(["ip", ...options, "-batch", "-"], { input: `${commands.join("\n")}\n` });
}

export async function placeInNamespaces(servers: readonly Server[]): Promise<void> {
  await ip(["link add hub type bridge", `address add ${hostOf(254)}/24 dev hub`, "link set hub up"]);
  for (const server of servers) {
    const name = `server${server.id}`;
    await ip([
      `netns add ${name}`,
      `link add ${name} type veth peer name eth0 netns ${name}`,
      `link set ${name} master hub up`,
    ]);
    await ip([`address add ${server.host}/24 dev eth0`, "link set eth0 up", "link set lo up"], "-netns", name);
    server.wrapper = inNamespaceOf(server);
  }
}

/** Silently drops the packets for which `isCut` holds, and lets all others through again. */
export async function partition(
  servers: readonly Server[],
  isCut: (from: Server, to: Server) => boolean,
): Promise<void> {
  const changes = servers.map((to) => {
    const drops = servers.filter((from) => from !== to && isCut(from, to)).map(({ host }) => `ip saddr ${host} drop;`);
    const input = `flush ruleset
      table ip faults {
        chain input { type filter hook input priority 0; ${drops.join(" ")} }
      }\n`;
    return outputOf([...inNamespaceOf(to), "nft", "-f", "-"], { input });
  });
  await Promise.all(changes);
}
