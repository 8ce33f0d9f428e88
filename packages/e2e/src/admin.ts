// For tests of admin HTTP.
import { type Acl, Permission } from "@rookery/protocol";
import { create, multi } from "./requests.ts";
import type { Server, Settings } from "./server.ts";
import type { Session } from "./session.ts";
import { digestOf, SUPER_CREDENTIAL, WITH_SUPER_USER } from "./super-user.ts";
import { waitFor } from "./wait.ts";

export const SUPER = SUPER_CREDENTIAL;

/** Turns admin HTTP on, with SUPER as the super user. */
export const WITH_ADMIN: Settings = { ...WITH_SUPER_USER, "admin.enableServer": true };

export function onlyFor(credentials: string): Acl[] {
  return [{ perms: Permission.all, scheme: "digest", id: digestOf(credentials) }];
}

export function adminUrl(server: Server, path = "/"): string {
  return `http://${server.host}:${server.adminPort}${path}`;
}

export async function untilReady(servers: readonly Server[]): Promise<void> {
  for (const server of servers) {
    await waitFor(`server ${server.id} is ready`, async () => (await fetch(adminUrl(server, "/ready"))).ok);
  }
}

/** Sets a quota on a top-level node, as zkCli does. */
export async function setQuota(session: Session, path: string, limits: string): Promise<void> {
  const node = `/zookeeper/quota${path}`;
  await session.call(
    multi([
      create(node),
      create(`${node}/zookeeper_limits`, limits),
      create(`${node}/zookeeper_stats`, "count=0,bytes=0"),
    ]),
  );
}
