import { hex, type Zxid } from "@rookery/protocol";

const KEPT_BATCHES = 8192;

export interface StateDigest {
  readonly zxid: Zxid;
  readonly digest: number;
}

/** The state's digest after each recent batch, so that servers can compare at equal zxids. */
export class DigestHistory {
  readonly #zxids = new BigUint64Array(KEPT_BATCHES);
  readonly #digests = new Uint32Array(KEPT_BATCHES);
  #recorded = 0;

  record(zxid: Zxid, digest: number): void {
    const slot = this.#recorded++ % KEPT_BATCHES;
    this.#zxids[slot] = zxid;
    this.#digests[slot] = digest;
  }

  /** Undefined if this server has no digest at that zxid. */
  matches({ zxid, digest }: StateDigest): boolean | undefined {
    for (let age = 1; age <= Math.min(this.#recorded, KEPT_BATCHES); age++) {
      const slot = (this.#recorded - age) % KEPT_BATCHES;
      if (this.#zxids[slot] === zxid) return this.#digests[slot] === digest >>> 0;
      if (this.#zxids[slot]! < zxid) break;
    }
    return undefined;
  }
}

export function describeDivergence(zxid: Zxid): string {
  return (
    `this server's state at zxid ${hex(zxid)} differs from that of a majority. Nothing was overwritten. ` +
    "Run `rookery rejoin` and start it again to take a copy from the leader"
  );
}
