import type { Socket } from "node:net";
import { encoded, LinkMessage } from "@rookery/protocol/internal";
import { closeAfterWrites, type OpenSockets } from "../sockets/closing.ts";
import { isEncrypted, SHARED_BUFFER, withDirectReads } from "../sockets/direct-reads.ts";
import { FrameReader, LINK_MESSAGE_BYTES_MAX } from "./frame-reader.ts";
import { FrameWriter } from "./frame-writer.ts";

const PULSES_PER_LIMIT = 8;
/** Node would read 8 MB in one turn, and applying that much backlog would hold up clients. */
const TURN_BYTES_MAX = 1 << 20;
/** Even the smallest proposal takes as long to log and apply as this many bytes of a large one. */
const FRAME_COST_BYTES = 1024;
const SIGN_OF_LIFE = Buffer.alloc(0);

/** Whoever has the link before it is trusted. */
export interface Handshake {
  readonly limitMs: number;
  message(message: LinkMessage): void;
  /** The limit has passed, whatever trickled in meanwhile. */
  overdue(): void;
  closed(why: string): void;
}

/** Whoever has the link once it is trusted. */
export interface LinkOwner {
  readonly frameBytesMax: number;
  readonly silenceLimitMs: number;
  frame(frame: Buffer): void;
  closed(why: string): void;
}

/** One connection between two servers. It frames, keeps an idle connection alive and ends a silent one. */
export class Link {
  readonly #socket: Socket;
  readonly #reader = new FrameReader({
    admits: (length, isLinkMessage) => this.#admits(length, isLinkMessage),
    deliver: (body, isLinkMessage) => this.#deliver(body, isLinkMessage),
  });
  readonly #writer: FrameWriter;
  readonly #handshake: Handshake;
  #owner: LinkOwner | null = null;
  #pulse: NodeJS.Timeout;
  /** Counted in pulses and not by the clock, so that our own stall is never taken for the peer's silence. */
  #silentPulses = 0;
  #bytesSincePause = 0;
  #open = true;

  constructor(socket: Socket, sockets: OpenSockets, handshake: Handshake) {
    this.#handshake = handshake;
    this.#socket = this.#read(socket)
      .on("error", (error) => this.fail(error.message))
      .on("end", () => this.fail("the peer closed the link"))
      .on("close", () => this.fail("the link closed"));
    sockets.add(this.#socket);
    this.#writer = new FrameWriter(this.#socket);
    this.#pulse = setInterval(() => {
      if (++this.#silentPulses === PULSES_PER_LIMIT) handshake.overdue();
    }, handshake.limitMs / PULSES_PER_LIMIT);
  }

  get backlogBytes(): number {
    return this.#writer.backlogBytes;
  }

  get heardAnything(): boolean {
    return this.#socket.bytesRead > 0;
  }

  /** Takes bytes that were read from the socket before the link had it. */
  replay(early: Buffer): void {
    this.#received(early, early.length);
  }

  /** Ends the handshake. The very next frame goes to `owner`. */
  trust(owner: LinkOwner): void {
    if (!this.#open) return;
    this.#owner = owner;
    this.#silentPulses = 0;
    clearInterval(this.#pulse);
    this.#pulse = setInterval(() => {
      if (++this.#silentPulses > PULSES_PER_LIMIT) this.fail(`it was silent for ${owner.silenceLimitMs} ms`);
      else if (this.backlogBytes === 0) this.#writer.write(SIGN_OF_LIFE, true);
    }, owner.silenceLimitMs / PULSES_PER_LIMIT);
  }

  send(frame: Buffer): void {
    if (this.#open) this.#writer.write(frame, false);
  }

  flush(): void {
    this.#writer.flush();
  }

  sendMessage(message: LinkMessage.$Properties): void {
    if (this.#open) this.#writer.write(encoded(LinkMessage.encode(message)), true);
  }

  /** Closes it after what was sent, without reporting back. */
  close(): void {
    if (!this.#shut()) return;
    this.#writer.flush();
    closeAfterWrites(this.#socket);
  }

  /** Closes it at once, and tells whoever has it. */
  fail(why: string): void {
    if (!this.#shut()) return;
    this.#socket.destroy();
    (this.#owner ?? this.#handshake).closed(why);
  }

  #shut(): boolean {
    if (!this.#open) return false;
    this.#open = false;
    this.#reader.stop();
    clearInterval(this.#pulse);
    return true;
  }

  #read(socket: Socket): Socket {
    if (isEncrypted(socket)) return socket.on("data", (bytes: Buffer) => this.#received(bytes, bytes.length));
    return withDirectReads(socket, {
      buffer: () => this.#reader.nextBuffer(),
      callback: (length, buffer) => {
        this.#received(buffer === SHARED_BUFFER ? SHARED_BUFFER : null, length);
        return true;
      },
    });
  }

  #received(bytes: Buffer | null, length: number): void {
    if (this.#owner !== null) this.#silentPulses = 0;
    if (bytes === null) this.#reader.filledInPlace(length);
    else this.#reader.push(bytes, length);
    this.#bytesSincePause += length;
    if (this.#bytesSincePause < TURN_BYTES_MAX) return;
    this.#bytesSincePause = 0;
    this.#socket.pause();
    setImmediate(() => this.#socket.resume());
  }

  #admits(length: number, isLinkMessage: boolean): boolean {
    if (!isLinkMessage && this.#owner === null) this.fail("it does not speak Rookery's peer protocol");
    const limit = isLinkMessage ? LINK_MESSAGE_BYTES_MAX : (this.#owner?.frameBytesMax ?? 0);
    if (length > limit) this.fail(`it sent a frame of ${length} bytes, and the limit is ${limit}`);
    return this.#open;
  }

  #deliver(body: Buffer, isLinkMessage: boolean): void {
    this.#bytesSincePause += FRAME_COST_BYTES;
    if (!isLinkMessage) this.#owner?.frame(body);
    else if (this.#owner === null) {
      const message = decodeMessage(body);
      if (message === null) this.fail("it sent a malformed handshake");
      else this.#handshake.message(message);
    }
  }
}

function decodeMessage(body: Buffer): LinkMessage | null {
  try {
    return LinkMessage.decode(body);
  } catch {
    return null;
  }
}
