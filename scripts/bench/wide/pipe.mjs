// A client that costs next to nothing: it sends frames built beforehand, and reads only each reply's header.
import { connect } from "node:net";
import { connect as connectTls } from "node:tls";
import { requestFrame, requests } from "../harness.mjs";

const EVENT_XID = -1;
const PING_XID = -2;
const CLOSE_SESSION = -11;
const PING = requestFrame(PING_XID, requests.request(11));
const HEADER_BYTES = 20;

function hello(timeoutMs) {
  const bytes = Buffer.alloc(49);
  bytes.writeInt32BE(45, 0);
  bytes.writeInt32BE(timeoutMs, 16);
  bytes.writeInt32BE(16, 28);
  return bytes;
}

export const frame = (request) => requestFrame(1, request);

export class Pipe {
  onEvent = () => {};
  #socket;
  #pings;
  #header = Buffer.alloc(HEADER_BYTES);
  #headerBytes = 0;
  #bodyLeft = 0;
  #isGreeted = false;
  #job;

  static async open({ host, port, securePort }, timeoutMs = 40_000) {
    const pipe = new Pipe();
    // The certificate is one that the benchmark has just made for itself.
    const socket = securePort
      ? connectTls({ host, port: securePort, rejectUnauthorized: false })
      : connect({ host, port });
    pipe.#socket = socket.setNoDelay();
    socket.on("data", (bytes) => pipe.#receive(bytes));
    socket.on("error", () => {}).on("close", () => pipe.#job?.reject(new Error("the connection closed")));
    await pipe.send([hello(timeoutMs)]);
    pipe.#pings = setInterval(() => socket.write(PING), 10_000).unref();
    return pipe;
  }

  /** Keeps `depth` requests in flight until `next` gives none. Resolves to their number; an error reply rejects. */
  run(next, depth) {
    return new Promise((resolve, reject) => {
      this.#job = { next, depth, sent: 0, answered: 0, resolve, reject };
      this.#refill();
    });
  }

  send(frames, depth = 256) {
    let index = 0;
    return this.run(() => frames[index++], depth);
  }

  call(...sent) {
    return this.send(sent.map(frame));
  }

  async close() {
    await this.call(requests.request(CLOSE_SESSION)).catch(() => {});
    this.drop();
  }

  /** Leaves the session to expire. */
  drop() {
    clearInterval(this.#pings);
    this.#socket.destroy();
  }

  #refill() {
    const job = this.#job;
    if (!job) return;
    const frames = [];
    for (let next; job.sent - job.answered < job.depth; job.sent++) {
      next = job.next();
      if (!next) break;
      frames.push(next);
    }
    if (frames.length > 0) this.#socket.write(frames.length === 1 ? frames[0] : Buffer.concat(frames));
    if (job.answered < job.sent) return;
    this.#job = undefined;
    job.resolve(job.answered);
  }

  #receive(bytes) {
    const header = this.#header;
    for (let at = 0; at < bytes.length; ) {
      while (this.#headerBytes < HEADER_BYTES && at < bytes.length) header[this.#headerBytes++] = bytes[at++];
      if (this.#headerBytes < HEADER_BYTES) break;
      this.#bodyLeft ||= header.readInt32BE(0) + 4 - HEADER_BYTES;
      const skipped = Math.min(this.#bodyLeft, bytes.length - at);
      at += skipped;
      this.#bodyLeft -= skipped;
      if (this.#bodyLeft > 0) break;
      this.#headerBytes = 0;
      this.#answered(header.readInt32BE(4), this.#isGreeted ? header.readInt32BE(16) : 0);
      this.#isGreeted = true;
    }
    this.#refill();
  }

  #answered(xid, error) {
    if (xid === EVENT_XID) this.onEvent();
    else if (error !== 0) this.#job?.reject(new Error(`a request failed with ${error}`));
    else if (xid !== PING_XID) this.#job.answered++;
  }
}
