import { JuteWriter } from "@rookery/protocol";

const INITIAL_BYTES = 1024;
const POOLED_BYTES_MAX = 16 << 20;

/** Buffers that connections borrow only while they have bytes waiting, so that an idle one holds none. */
export class WriterPool {
  readonly #free: JuteWriter[] = [];
  #freeBytes = 0;

  take(): JuteWriter {
    const writer = this.#free.pop();
    if (writer === undefined) return new JuteWriter(INITIAL_BYTES);
    this.#freeBytes -= writer.bytes.length;
    return writer;
  }

  giveBack(writer: JuteWriter): void {
    if (this.#freeBytes + writer.bytes.length > POOLED_BYTES_MAX) return;
    writer.length = 0;
    this.#freeBytes += writer.bytes.length;
    this.#free.push(writer);
  }
}
