import { JuteWriter } from "@rookery/protocol";

const SMALLEST_CLASS = 10;
const POOLED_BYTES_MAX = 16 << 20;

/**
 * Buffers that connections borrow only while they have bytes waiting, so that an idle one holds none.
 * They are kept by powers of two, so that a few waiting bytes cannot pin a large buffer.
 */
export class WriterPool {
  readonly #free: JuteWriter[][] = Array.from({ length: 33 }, () => []);
  #freeBytes = 0;

  take(expectedBytes: number): JuteWriter {
    const sizeClass = Math.max(SMALLEST_CLASS, 32 - Math.clz32(expectedBytes));
    const writer = this.#free[sizeClass]!.pop() ?? this.#free[sizeClass + 1]!.pop();
    if (writer === undefined) return new JuteWriter(2 ** sizeClass);
    this.#freeBytes -= writer.bytes.length;
    return writer;
  }

  giveBack(writer: JuteWriter): void {
    const capacity = writer.bytes.length;
    if (capacity > POOLED_BYTES_MAX / 2) return;
    if (this.#freeBytes + capacity > POOLED_BYTES_MAX) {
      // Otherwise sizes that nobody needs any more would keep the room for good.
      for (const writers of this.#free) writers.length = 0;
      this.#freeBytes = 0;
    }
    writer.length = 0;
    this.#freeBytes += capacity;
    this.#free[31 - Math.clz32(capacity)]!.push(writer);
  }
}
