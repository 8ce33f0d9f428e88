import { ErrorCode } from "@rookery/protocol";

/**
 * ZooKeeper's error names, and two of the client's own. `OutcomeUnknown`: a write was sent and may or may
 * not have been applied. `Closed`: the client has been closed.
 */
export type ErrorName = Exclude<keyof typeof ErrorCode, "Ok"> | "OutcomeUnknown" | "Closed";

const EXPLANATIONS: Partial<Record<ErrorName, string>> = {
  BadArguments: "the server refused the arguments",
  BadVersion: "the version does not match",
  Closed: "the client is closed",
  ConnectionLoss: "no connection to a server",
  InvalidAcl: "the ACL is not valid",
  NewConfigNoQuorum: "too few of the new members are connected and up to date",
  NoAuth: "permission denied",
  NoChildrenForEphemerals: "an ephemeral node cannot have children",
  NoNode: "the node or its parent does not exist",
  NodeExists: "the node already exists",
  NotEmpty: "the node has children",
  NotReadOnly: "the server is in read-only mode",
  OutcomeUnknown: "the write may or may not have been applied",
  QuotaExceeded: "a hard quota would be exceeded",
  ReconfigDisabled: "reconfigEnabled is off",
  SessionClosedRequireAuth: "the server requires authentication",
  SessionExpired: "the session has expired",
  Unimplemented: "the server lacks this operation or has it switched off",
};

export interface ErrorDetails {
  readonly path?: string | undefined;
  readonly index?: number;
  readonly reason?: string;
  readonly cause?: unknown;
}

export class ZooKeeperError extends Error {
  override readonly name = "ZooKeeperError";
  readonly code: ErrorName;
  /** The path as the caller gave it, without the chroot. */
  readonly path: string | undefined;
  /** In a failed `multi`, the position of the operation that failed. */
  readonly index: number | undefined;

  constructor(code: ErrorName, { path, index, reason = EXPLANATIONS[code], cause }: ErrorDetails = {}) {
    super([code, path, reason].filter(Boolean).join(": "), cause === undefined ? undefined : { cause });
    this.code = code;
    this.path = path;
    this.index = index;
  }
}

export function errorFromServer(code: number, details: ErrorDetails): ZooKeeperError {
  const name = ErrorCode[code] as ErrorName | undefined;
  return name
    ? new ZooKeeperError(name, details)
    : new ZooKeeperError("SystemError", { ...details, reason: `unknown error code ${code}` });
}

export function badArguments(reason: string, path?: string): ZooKeeperError {
  return new ZooKeeperError("BadArguments", { path, reason });
}

export function hasCode<Code extends ErrorName>(
  error: unknown,
  ...codes: Code[]
): error is ZooKeeperError & { readonly code: Code } {
  return error instanceof ZooKeeperError && codes.includes(error.code as Code);
}

/** For `.catch`: turns the named errors into `undefined` and throws the rest. */
export function ignoring(...codes: ErrorName[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
    return undefined;
  };
}
