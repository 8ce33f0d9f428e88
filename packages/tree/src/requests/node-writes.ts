// The checks of each write, in ZooKeeper's order. The first that fails gives the error, and nothing has changed.
import { CreateMode, ErrorCode, JuteWriter, Op, Permission, StatsTrack } from "@rookery/protocol";
import { resolveAcl } from "../access/acl-requests.ts";
import type { StoredAcl } from "../access/stored-acl.ts";
import { Span } from "../memory/bytes.ts";
import { NONE } from "../memory/rows.ts";
import { Detail, Kind, ROOT } from "../nodes/layout.ts";
import { hasNul, isValidName, isValidPath, lastSlash } from "../paths.ts";
import { quotaOfNode } from "../quotas/quotas.ts";
import type { Session } from "../sessions.ts";
import type { State } from "../state.ts";
import { isCreateMode, type WriteRequest } from "./write-request.ts";

const ANY_VERSION = -1;
const MAX_TTL_MS = 2 ** 40 - 1;
const ZERO = 0x30;
const MINUS = 0x2d;

/** Wraps at 32 bits, and skips the value that means "any". */
function nextVersion(version: number): number {
  return version === -2 ? 0 : (version + 1) | 0;
}

function matches(expected: number, version: number): boolean {
  return expected === ANY_VERSION || expected === version;
}

/** The checks of a path whose parent is looked up first. */
function checkSplittable(path: Span, slashAt: number): ErrorCode {
  if (path.length < 0) return ErrorCode.MarshallingError;
  return slashAt < path.start || hasNul(path) ? ErrorCode.BadArguments : ErrorCode.Ok;
}

/** In `//a`, the part before the last slash names the root, though the path is not valid. */
function hasDoubledRoot(path: Span, parent: number, slashAt: number): boolean {
  return parent === ROOT && slashAt > path.start;
}

export class NodeWrites {
  /** The node that the last successful create, setData or setAcl wrote. */
  node = NONE;
  /** What expanding `auth` has added to the ACLs of the current request. Reset before each. */
  aclGrowthBytes = 0;
  readonly #state: State;
  readonly #name = new Span();
  readonly #sequentialPath = new JuteWriter();

  constructor(state: State) {
    this.#state = state;
  }

  perform(request: WriteRequest, session: Session): ErrorCode {
    this.#state.taps.sample(request.path, true);
    switch (request.op) {
      case Op.setData:
        return this.#setData(request, session);
      case Op.delete:
        return this.#delete(request, session);
      case Op.check:
        return this.#check(request, session);
      case Op.setAcl:
        return this.#setAcl(request, session);
      default:
        return this.#create(request, session);
    }
  }

  #create(request: WriteRequest, session: Session): ErrorCode {
    const state = this.#state;
    const { nodes, store } = state;
    const { path, data, flags } = request;
    let slashAt = lastSlash(path);
    const malformed = this.#checkMode(request) || checkSplittable(path, slashAt);
    if (malformed) return malformed;
    const acl = this.#resolveAcl(request, session);
    if (acl === null) return ErrorCode.InvalidAcl;
    const parent = nodes.findParent(path, slashAt);
    if (parent === NONE) return ErrorCode.NoNode;
    if (!state.permits(parent, Permission.create, session.identities)) return ErrorCode.NoAuth;

    if (
      flags === CreateMode.persistentSequential ||
      flags === CreateMode.ephemeralSequential ||
      flags === CreateMode.ttlSequential
    ) {
      slashAt -= path.start;
      this.#appendSuffix(path, nodes.detail(parent, Detail.childrenCreated));
    }
    if (path.length === 1) return ErrorCode.NodeExists;
    // The rest of the path is valid, because the parent exists.
    const name = this.#name.aim(path.view, slashAt + 1, path.end - slashAt - 1);
    if (hasDoubledRoot(path, parent, slashAt) || !isValidName(name.view, name.start, name.end)) {
      return ErrorCode.BadArguments;
    }
    if (nodes.findChild(parent, name) !== NONE) return ErrorCode.NodeExists;
    if (nodes.kind(parent) === Kind.ephemeral) return ErrorCode.NoChildrenForEphemerals;
    const refusal = this.#checkQuotaEdit(path, data, session) || this.#checkQuota(path, 1, data.end - data.start);
    if (refusal) return refusal;

    const node = store.allocateAt(state.stamp, parent, name, data, acl);
    if (request.op === Op.createContainer) store.setKind(node, Kind.container, 0);
    else if (request.op === Op.createTtl) store.setKind(node, Kind.ttl, request.ttlMs);
    else if (flags === CreateMode.ephemeral || flags === CreateMode.ephemeralSequential) {
      store.setOwner(node, session.owner);
    }
    state.insert(node, path);
    this.node = node;
    return ErrorCode.Ok;
  }

  #delete({ path, version }: WriteRequest, session: Session): ErrorCode {
    const state = this.#state;
    const { nodes } = state;
    const slashAt = lastSlash(path);
    const malformed = checkSplittable(path, slashAt);
    if (malformed) return malformed;
    const parent = nodes.findParent(path, slashAt);
    if (parent === NONE) return ErrorCode.NoNode;
    const name = this.#name.aim(path.view, slashAt + 1, path.end - slashAt - 1);
    const node = hasDoubledRoot(path, parent, slashAt) ? NONE : nodes.findChild(parent, name);
    if (path.length === 1 || state.builtIn.includes(node)) return ErrorCode.BadArguments;
    if (!state.permits(parent, Permission.delete, session.identities)) return ErrorCode.NoAuth;
    if (node === NONE) return ErrorCode.NoNode;
    const refusal = this.#checkQuotaEdit(path, null, session);
    if (refusal) return refusal;
    if (!matches(version, nodes.version(node))) return ErrorCode.BadVersion;
    if (nodes.childCount(node) > 0) return ErrorCode.NotEmpty;
    state.remove(node, path);
    return ErrorCode.Ok;
  }

  #setData({ path, data, version }: WriteRequest, session: Session): ErrorCode {
    const { nodes } = this.#state;
    const refusal =
      this.#locate(path, Permission.write, session) ||
      this.#checkQuotaEdit(path, data, session) ||
      this.#checkQuota(path, 0, data.end - data.start - nodes.dataBytes(this.node));
    if (refusal) return refusal;
    const current = nodes.version(this.node);
    if (!matches(version, current)) return ErrorCode.BadVersion;
    this.#state.setData(this.node, path, data, nextVersion(current));
    return ErrorCode.Ok;
  }

  #setAcl(request: WriteRequest, session: Session): ErrorCode {
    const { path, version } = request;
    if (!isValidPath(path)) return ErrorCode.BadArguments;
    const acl = this.#resolveAcl(request, session);
    if (acl === null) return ErrorCode.InvalidAcl;
    const refusal = this.#locate(path, Permission.admin, session) || this.#checkQuotaEdit(path, null, session);
    if (refusal) return refusal;
    const current = this.#state.nodes.detail(this.node, Detail.aversion);
    if (!matches(version, current)) return ErrorCode.BadVersion;
    this.#state.store.setAcl(this.node, acl, nextVersion(current));
    return ErrorCode.Ok;
  }

  #check({ path, version }: WriteRequest, session: Session): ErrorCode {
    const refusal = this.#locate(path, Permission.read, session);
    if (refusal) return refusal;
    return matches(version, this.#state.nodes.version(this.node)) ? ErrorCode.Ok : ErrorCode.BadVersion;
  }

  /** Sets `node`. A path that names a node is valid, so only the others are looked at. */
  #locate(path: Span, perms: Permission, session: Session): ErrorCode {
    this.node = path.length > 0 ? this.#state.nodes.find(path) : NONE;
    if (this.node === NONE) return isValidPath(path) ? ErrorCode.NoNode : ErrorCode.BadArguments;
    return this.#state.permits(this.node, perms, session.identities) ? ErrorCode.Ok : ErrorCode.NoAuth;
  }

  #checkMode({ op, flags, ttlMs }: WriteRequest): ErrorCode {
    if (!isCreateMode(flags)) return ErrorCode.BadArguments;
    if (flags < CreateMode.ttl) return op === Op.createTtl ? ErrorCode.BadArguments : ErrorCode.Ok;
    if (!this.#state.rules.ttlNodes) return ErrorCode.Unimplemented;
    return ttlMs >= 1 && ttlMs <= MAX_TTL_MS ? ErrorCode.Ok : ErrorCode.BadArguments;
  }

  #resolveAcl(request: WriteRequest, session: Session): StoredAcl | null {
    const { rules, ruleSet, nodes } = this.#state;
    const maxGrowth = Math.min(ruleSet.maxAclGrowthBytes, ruleSet.maxMultiAclGrowthBytes - this.aclGrowthBytes);
    const acl = resolveAcl(request.acl, session, rules, nodes.acls, maxGrowth);
    if (acl !== null) this.aclGrowthBytes += Math.max(acl.bytes.length - request.acl.length, 0);
    return acl;
  }

  #checkQuota(path: Span, nodes: number, bytes: number): ErrorCode {
    const { rules, quotas, listener } = this.#state;
    return rules.enforceQuota ? quotas.check(path, nodes, bytes, listener) : ErrorCode.Ok;
  }

  /** A quota's nodes are for whoever administers the path that it limits, and its limits must be readable. */
  #checkQuotaEdit(path: Span, data: Span | null, session: Session): ErrorCode {
    const quota = quotaOfNode(path);
    if (quota === null) return ErrorCode.Ok;
    const limited = this.#state.nodes.findNearest(quota.limited);
    if (!this.#state.permits(limited, Permission.admin, session.identities)) return ErrorCode.NoAuth;
    const isUnreadable = data !== null && quota.limits.equals(path) && StatsTrack.parse(data.text()) === null;
    return isUnreadable ? ErrorCode.BadArguments : ErrorCode.Ok;
  }

  /** Aims `path` at a copy that ends in the counter, padded as by Java's %010d. */
  #appendSuffix(path: Span, counter: number): void {
    const out = this.#sequentialPath;
    out.length = 0;
    out.copy(path.view, path.start, path.length);
    // The smallest counters need all ten digits beside their sign.
    const width = Math.max(this.#state.ruleSet.sequenceDigits, counter <= -1e9 ? 11 : 0);
    const start = out.reserve(width);
    for (let at = out.length - 1, rest = Math.abs(counter); at >= start; at--, rest = (rest / 10) | 0) {
      out.bytes[at] = ZERO + (rest % 10);
    }
    if (counter < 0) out.bytes[start] = MINUS;
    path.aim(out.view, 0, out.length);
  }
}
