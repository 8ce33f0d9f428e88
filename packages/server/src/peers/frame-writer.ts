import type { Socket } from "node:net";
import { writeDirectly } from "../sockets/direct-writes.ts";
import { HEADER_BYTES, LINK_MESSAGE_BIT } from "./frame-reader.ts";

/** Up to here, joining a turn's frames into one buffer is cheaper than a gathering write. */
const JOINED_BYTES_MAX = 4000;

/** Writes the frames of one turn together, as soon as the code that sent them has returned. */
export class FrameWriter {
  readonly #socket: Socket;
  readonly #headers: number[] = [];
  readonly #bodies: Buffer[] = [];
  #queuedBytes = 0;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** What the kernel has not taken yet. */
  get backlogBytes(): number {
    return this.#queuedBytes + this.#socket.writableLength;
  }

  write(body: Buffer, isLinkMessage: boolean): void {
    if (this.#queuedBytes === 0) process.nextTick(this.flush);
    this.#headers.push(isLinkMessage ? body.length + LINK_MESSAGE_BIT : body.length);
    this.#bodies.push(body);
    this.#queuedBytes += HEADER_BYTES + body.length;
  }

  readonly flush = (): void => {
    if (this.#queuedBytes > 0 && this.#socket.writable) {
      if (this.#queuedBytes <= JOINED_BYTES_MAX) this.#writeJoined();
      else this.#writeGathered();
    }
    this.#headers.length = this.#bodies.length = this.#queuedBytes = 0;
  };

  #writeJoined(): void {
    const joined = Buffer.allocUnsafe(this.#queuedBytes);
    let offset = 0;
    for (let index = 0; index < this.#bodies.length; index++) {
      const body = this.#bodies[index]!;
      joined.set(body, joined.writeUInt32BE(this.#headers[index]!, offset));
      offset += HEADER_BYTES + body.length;
    }
    const taken = this.#socket.writableLength === 0 ? writeDirectly(this.#socket, joined) : 0;
    if (taken < joined.length) this.#socket.write(joined.subarray(taken));
  }

  #writeGathered(): void {
    this.#socket.cork();
    for (let index = 0; index < this.#bodies.length; index++) {
      const header = Buffer.allocUnsafe(HEADER_BYTES);
      header.writeUInt32BE(this.#headers[index]!);
      this.#socket.write(header);
      this.#socket.write(this.#bodies[index]!);
    }
    this.#socket.uncork();
  }
}
