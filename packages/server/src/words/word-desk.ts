// Answers four-letter words: the whitelist, and sending a long answer without holding up clients.
import type { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import type { ServerContext } from "../context.ts";
import type { ThrottledLog } from "../logging/throttled-log.ts";
import { mode } from "../reports/index.ts";
import { closeAfterWrites } from "../sockets/closing.ts";
import { type Text, WORDS, type Word } from "./words.ts";

const NOT_SERVING = "This ZooKeeper instance is not currently serving requests\n";
/** A piece is at most a line, so a slice takes about a millisecond. */
const PIECES_PER_SLICE = 1000;
const SLICE_LENGTH_MAX = 64 * 1024;
const UNREAD_LIMIT_MS = 10_000;

export class WordDesk {
  readonly #context: ServerContext;
  readonly #throttled: ThrottledLog;
  readonly #allowed: ReadonlySet<string>;
  #lastTurn: Promise<void> = Promise.resolve();

  constructor(context: ServerContext, throttled: ThrottledLog) {
    const { settings } = context.config;
    const listed = settings["4lw.commands.whitelist"];
    const always = settings["readonlymode.enabled"] ? ["srvr", "isro"] : ["srvr"];
    this.#context = context;
    this.#throttled = throttled;
    this.#allowed = new Set(listed.includes("*") ? WORDS.keys() : [...always, ...listed]);
  }

  /** False if there is no such word. */
  answer(name: string, socket: Socket, address: string): boolean {
    const word = WORDS.get(name);
    if (word === undefined) return false;
    this.#send(socket, () => this.#text(name, word, address)).catch(({ message: why }: Error) => {
      socket.destroy();
      this.#throttled.warn("wordFailed", { word: name, address, why }, `Could not answer ${name}: ${why}`);
    });
    return true;
  }

  #text(name: string, word: Word, address: string): Text | Promise<Text> {
    if (!this.#allowed.has(name)) {
      const message = `Refused ${name} from ${address}: it is not in 4lw.commands.whitelist`;
      this.#throttled.info("wordRefused", { word: name, address }, message);
      return [`${name} is not executed because it is not in the whitelist.\n`];
    }
    if (word.needsService && mode(this.#context.replica.status()) === null) return [NOT_SERVING];
    return word.text(this.#context, address);
  }

  async #send(socket: Socket, text: () => Text | Promise<Text>): Promise<void> {
    await this.#turn();
    let slice = "";
    let pieces = 0;
    for (const piece of await text()) {
      slice += piece;
      if (++pieces < PIECES_PER_SLICE && slice.length < SLICE_LENGTH_MAX) continue;
      await written(socket, slice);
      await this.#turn();
      if (socket.destroyed) return;
      slice = "";
      pieces = 0;
    }
    await written(socket, slice);
    closeAfterWrites(socket);
  }

  /** However many answers are under way, together they get one slice in a turn of the event loop. */
  #turn(): Promise<void> {
    this.#lastTurn = this.#lastTurn.then(() => setImmediate());
    return this.#lastTurn;
  }
}

/** Ends the connection of somebody who asks and does not read. */
async function written(socket: Socket, text: string): Promise<void> {
  const timer = setTimeout(() => socket.destroy(), UNREAD_LIMIT_MS);
  await new Promise((resolve) => socket.write(text, resolve));
  clearTimeout(timer);
}
