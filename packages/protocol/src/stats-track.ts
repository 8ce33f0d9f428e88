export const NO_LIMIT = -1;

/**
 * The text of a quota's limits or stats node, in the old form, `count=2,bytes=-1`, or in the new one,
 * `count=2,bytes=-1=;byteHardLimit=100;countHardLimit=4`. The stray `=` is ZooKeeper's.
 */
export class StatsTrack {
  readonly count: number;
  readonly bytes: number;
  readonly countHard: number;
  readonly bytesHard: number;

  constructor(count: number, bytes: number, countHard = NO_LIMIT, bytesHard = NO_LIMIT) {
    this.count = count;
    this.bytes = bytes;
    this.countHard = countHard;
    this.bytesHard = bytesHard;
  }

  /** Null if the text cannot be read. Whatever it leaves out has no limit. */
  static parse(text: string): StatsTrack | null {
    const values = new Map<string, number>();
    for (const part of text.split(/[,;]/)) {
      if (part.trim() === "") continue;
      const [key = "", value = ""] = part.split("=", 2).map((piece) => piece.trim());
      if (!/^[+-]?\d{1,19}$/.test(value)) return null;
      values.set(key, Math.max(Number(value), NO_LIMIT));
    }
    const get = (key: string): number => values.get(key) ?? NO_LIMIT;
    return new StatsTrack(get("count"), get("bytes"), get("countHardLimit"), get("byteHardLimit"));
  }

  /** The old form, unless there is a hard limit. */
  toString(): string {
    const isSoft = this.countHard === NO_LIMIT && this.bytesHard === NO_LIMIT;
    return isSoft ? this.#oldForm() : this.newForm();
  }

  newForm(): string {
    return `${this.#oldForm()}=;byteHardLimit=${this.bytesHard};countHardLimit=${this.countHard}`;
  }

  #oldForm(): string {
    return `count=${this.count},bytes=${this.bytes}`;
  }
}
