import { Slots } from "../memory/slots.ts";
import type { StoredAcl } from "./stored-acl.ts";

/** The distinct access lists that nodes have, each kept while a node refers to it. */
export class AclTable {
  readonly #byKey = new Map<string, StoredAcl>();
  readonly #slots = new Slots<StoredAcl>();

  get size(): number {
    return this.#byKey.size;
  }

  get(slot: number): StoredAcl {
    return this.#slots.get(slot);
  }

  /** The equal list in the table if there is one, else this one. */
  shared(acl: StoredAcl): StoredAcl {
    return acl.references > 0 ? acl : (this.#byKey.get(acl.key) ?? acl);
  }

  /** Returns the list's slot. */
  retain(acl: StoredAcl): number {
    const shared = this.shared(acl);
    if (shared.references++ === 0) {
      shared.slot = this.#slots.add(shared);
      this.#byKey.set(shared.key, shared);
    }
    return shared.slot;
  }

  release(acl: StoredAcl): void {
    if (--acl.references > 0) return;
    this.#slots.remove(acl.slot);
    this.#byKey.delete(acl.key);
  }
}
