import { Op } from "@rookery/protocol";

export enum RequestKind {
  /** Answered from this server's state, after the connection's earlier writes. */
  read,
  /** A read whose cost the sizes of request and reply do not bound. It waits for its turn, and is rationed. */
  search,
  /** Forwarded as it is, and answered when it is applied. */
  write,
  /** Answered at once, even past waiting requests. */
  ping,
  /** Waits for everything before it, and everything after waits for it. */
  exclusive,
}

/** Anything not listed, a server's own opcodes included, is exclusive and gets refused there. */
export function kindOf(op: number): RequestKind {
  switch (op) {
    case Op.getData:
    case Op.exists:
    case Op.getChildren:
    case Op.getChildren2:
    case Op.getAcl:
    case Op.multiRead:
    case Op.getAllChildrenNumber:
    case Op.whoAmI:
    case Op.addWatch:
    case Op.checkWatches:
    case Op.removeWatches:
      return RequestKind.read;
    case Op.getEphemerals:
    case Op.setWatches:
    case Op.setWatches2:
      return RequestKind.search;
    case Op.setData:
    case Op.create:
    case Op.create2:
    case Op.createContainer:
    case Op.createTtl:
    case Op.delete:
    case Op.multi:
    case Op.setAcl:
    case Op.sync:
      return RequestKind.write;
    case Op.ping:
      return RequestKind.ping;
    default:
      return RequestKind.exclusive;
  }
}
