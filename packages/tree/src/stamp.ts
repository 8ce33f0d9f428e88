import { counterOf, type ErrorCode, epochOf, type JuteWriter, makeZxid, type Zxid } from "@rookery/protocol";

// Hot paths keep a 64-bit value as two signed 32-bit halves, because every bigint is an allocation.

export function highHalf(value: bigint): number {
  return epochOf(value) | 0;
}

export function lowHalf(value: bigint): number {
  return counterOf(value) | 0;
}

export function joinHalves(high: number, low: number): bigint {
  return makeZxid(high >>> 0, low >>> 0);
}

/** For a time or a duration in milliseconds, whose low half is `ms | 0`. */
export function highHalfOfMs(ms: number): number {
  return Math.floor(ms / 2 ** 32) | 0;
}

export function joinMs(high: number, low: number): number {
  return high * 2 ** 32 + (low >>> 0);
}

/** The zxid and time of the entry being applied, or of the last one. */
export class Stamp {
  zxidHigh = 0;
  zxidLow = 0;
  timeHigh = 0;
  timeLow = 0;

  get zxid(): Zxid {
    return joinHalves(this.zxidHigh, this.zxidLow);
  }

  set zxid(zxid: Zxid) {
    this.zxidHigh = highHalf(zxid);
    this.zxidLow = lowHalf(zxid);
  }

  get timeMs(): number {
    return joinMs(this.timeHigh, this.timeLow);
  }

  set timeMs(timeMs: number) {
    this.timeHigh = highHalfOfMs(timeMs);
    this.timeLow = timeMs | 0;
  }

  /** Writes a reply's header, and returns what to pass to `out.endFrame`. */
  beginReply(out: JuteWriter, xid: number, error: ErrorCode): number {
    const at = out.reserve(20);
    const { view } = out;
    view.setInt32(at + 4, xid);
    view.setInt32(at + 8, this.zxidHigh);
    view.setInt32(at + 12, this.zxidLow);
    view.setInt32(at + 16, error);
    return at;
  }
}
