/** Counts open connections against `maxClientCnxns` and `maxCnxns`, where 0 is unlimited. */
export class ConnectionLimits {
  readonly #perHostMax: number;
  readonly #totalMax: number;
  readonly #perHost = new Map<string, number>();
  #total = 0;

  constructor(perHostMax: number, totalMax: number) {
    this.#perHostMax = perHostMax;
    this.#totalMax = totalMax;
  }

  get total(): number {
    return this.#total;
  }

  /** Counts the connection and returns null, or says why there is no room for it. */
  take(host: string): string | null {
    const held = this.#perHost.get(host) ?? 0;
    if (this.#perHostMax > 0 && held >= this.#perHostMax) return `it already has maxClientCnxns, ${held}`;
    if (this.#totalMax > 0 && this.#total >= this.#totalMax) return `the server already has maxCnxns, ${this.#total}`;
    this.#perHost.set(host, held + 1);
    this.#total++;
    return null;
  }

  release(host: string): void {
    const held = this.#perHost.get(host)! - 1;
    if (held === 0) this.#perHost.delete(host);
    else this.#perHost.set(host, held);
    this.#total--;
  }
}
