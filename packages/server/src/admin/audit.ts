// `audit.enable`: one log record for each change, with the fields of ZooKeeper's audit log.
import { type Acl, CreateMode, ErrorCode, hex, Op, Permission } from "@rookery/protocol";
import { type ObservedChange, userName } from "@rookery/tree";
import type { ServerContext } from "../context.ts";

/** Every kind of create is logged as one, and so for delete. */
const OPERATION = /^(?:create(?!Session)|delete|setData|setAcl|reconfig)/;
const PERMISSION_LETTERS = ["create", "delete", "read", "write", "admin"] as const;

/** Call it before the replica starts, so that no change is missed. */
export function startAudit({ replica, logger }: ServerContext): void {
  const log = logger.child({ event: "audit" }, { level: "info" });
  const record = ({ op, path, error, zxid, sessionId, identities, acl, createMode }: ObservedChange): void => {
    const operation = OPERATION.exec(Op[op])?.[0];
    if (operation === undefined) return;
    const users = identities.filter(({ scheme }) => scheme !== "ip" && scheme !== "super").map(userName);
    const fields = {
      session: sessionId === 0n ? undefined : hex(sessionId),
      user: users.join() || undefined,
      ip: identities.find(({ scheme }) => scheme === "ip")?.id,
      operation,
      znode: path,
      znode_type: createMode === undefined ? undefined : CreateMode[createMode],
      acl: acl?.map(formatAcl).join(),
      result: error === ErrorCode.Ok ? "success" : "failure",
      error: error === ErrorCode.Ok ? undefined : ErrorCode[error],
      zxid: hex(zxid),
    };
    const who = [fields.user, fields.ip, fields.session].filter(Boolean).join(" ") || "the server";
    log.info(fields, "%s", `${operation} ${path} by ${who}: ${fields.error ?? "done"}`);
  };
  replica.observeState((state) => {
    state.observer = record;
  });
}

function formatAcl(entry: Acl): string {
  const letters = PERMISSION_LETTERS.filter((name) => entry.perms & Permission[name]).map((name) => name[0]);
  return `${entry.scheme}:${userName(entry)}:${letters.join("")}`;
}
