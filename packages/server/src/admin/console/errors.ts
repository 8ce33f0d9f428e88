import { ErrorCode } from "@rookery/protocol";
import { Refusal } from "../refusal.ts";

const MEANINGS: Partial<Record<ErrorCode, [status: Refusal["status"], message: string]>> = {
  [ErrorCode.NoNode]: [404, "There is no such node."],
  [ErrorCode.NoAuth]: [403, "The ACL does not allow this. Sign in with credentials that it lists."],
  [ErrorCode.BadVersion]: [409, "Someone else has changed this node since you loaded it."],
  [ErrorCode.NodeExists]: [409, "A node of this name exists already."],
  [ErrorCode.NotEmpty]: [409, "This node has children. Delete them first."],
  [ErrorCode.NoChildrenForEphemerals]: [409, "An ephemeral node cannot have children."],
  [ErrorCode.QuotaExceeded]: [409, "This would exceed a hard quota."],
  [ErrorCode.BadArguments]: [400, "The name is not valid, or the node is one that the server reserves."],
  [ErrorCode.InvalidAcl]: [400, "That ACL is not valid here."],
};

export function refusalOf(error: ErrorCode): Refusal {
  const [status, message] = MEANINGS[error] ?? [409, `The server answered ${ErrorCode[error]}.`];
  return new Refusal(status, message, ErrorCode[error]);
}
