import { lookup } from "node:dns/promises";
import { isIP } from "node:net";

/** How long a lookup may take before the name's previous addresses are tried instead. */
const PATIENCE_MS = 200;

export type Lookup = (host: string) => Promise<readonly string[]>;

async function systemLookup(host: string): Promise<string[]> {
  const found = await lookup(host, { all: true });
  return found.sort((a, b) => a.family - b.family).map(({ address }) => address);
}

/**
 * Asks the system afresh on every call, IPv4 first. A lookup occupies a thread of the pool that also
 * writes the log, so each name has at most one under way, and libuv lends lookups only half of the pool.
 */
export class Resolver {
  readonly #lookup: Lookup;
  readonly #underWay = new Map<string, Promise<readonly string[]>>();
  readonly #previous = new Map<string, readonly string[]>();

  constructor(lookUp: Lookup = systemLookup) {
    this.#lookup = lookUp;
  }

  resolve(host: string): Promise<readonly string[]> {
    if (isIP(host)) return Promise.resolve([host]);
    const fresh = this.#underWay.get(host) ?? this.#begin(host);
    const previous = this.#previous.get(host);
    if (previous === undefined) return fresh;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, PATIENCE_MS, previous).unref();
      fresh.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  #begin(host: string): Promise<readonly string[]> {
    const fresh = this.#lookup(host)
      .then((addresses) => {
        this.#previous.set(host, addresses);
        return addresses;
      })
      .finally(() => this.#underWay.delete(host));
    this.#underWay.set(host, fresh);
    return fresh;
  }
}
