// The requests of one client, from the call until the reply. A server answers in the order that it was
// asked, so they form one queue: first those that have been sent, then those still in the outbox.
import { ErrorCode, type JuteReader, JuteWriter, MarshallingError } from "@rookery/protocol";
import { onAbort } from "./abort.ts";
import { badArguments, type ErrorName, errorFromServer, ZooKeeperError } from "./errors.ts";
import type { Operation, Scope } from "./operations.ts";

/** Learns a request's outcome before any later reply or event is handled. `undefined` means no answer. */
export type Observer = (code: ErrorCode | undefined) => void;

interface Request {
  readonly xid: number;
  readonly operation: Operation<unknown, unknown>;
  readonly input: { readonly path?: string };
  readonly observer: Observer | undefined;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
  /** Where its frame is. Every outbox but the current one has been sent. */
  outbox: JuteWriter;
  frameAt: number;
  resends: number;
  settled: boolean;
  forgetSignal: (() => void) | undefined;
  next: Request | undefined;
}

const MAX_XID = 0x7fff_ffff;
const MIN_OUTBOX_BYTES = 256;
const MAX_FIRST_OUTBOX_BYTES = 64 * 1024;
/** A read that is itself what makes servers hang up must not be sent for ever. */
const MAX_RESENDS = 3;
/** Replies by which a server says that it lost track of a request. */
const INCONCLUSIVE = new Set([ErrorCode.ConnectionLoss, ErrorCode.OperationTimeout, ErrorCode.RequestTimeout]);

export class Pipeline {
  readonly #scope: Scope;
  readonly #maxRequestBytes: number;
  #send: ((bytes: Buffer) => void) | undefined;
  #outbox = new JuteWriter(MIN_OUTBOX_BYTES);
  #first: Request | undefined;
  #last: Request | undefined;
  #xid = 0;
  #flushScheduled = false;
  #outboxHasAborted = false;
  #refusal: ErrorName | undefined;

  constructor(scope: Scope, maxRequestBytes: number) {
    this.#scope = scope;
    this.#maxRequestBytes = maxRequestBytes;
  }

  submit<Input extends object, Result>(
    operation: Operation<Input, Result>,
    input: Input,
    signal?: AbortSignal,
    observer?: Observer,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const request: Request = {
        xid: (this.#xid % MAX_XID) + 1,
        operation,
        input,
        observer,
        resolve,
        reject,
        outbox: this.#outbox,
        frameAt: this.#outbox.length,
        resends: 0,
        settled: false,
        forgetSignal: undefined,
        next: undefined,
      };
      try {
        signal?.throwIfAborted();
        this.#encode(request);
      } catch (error) {
        this.#outbox.length = request.frameAt;
        this.#fail(request, error);
        return;
      }
      this.#xid = request.xid;
      this.#enqueue(request);
      if (signal) request.forgetSignal = onAbort(signal, () => this.#abort(request, signal.reason));
      this.#scheduleFlush();
    });
  }

  /** Handles a reply whose header has been read. Throws if the server is out of step. */
  answer(xid: number, code: ErrorCode, reader: JuteReader): void {
    const request = this.#first;
    if (request?.xid !== xid) throw new MarshallingError(`a reply to request ${xid} came out of turn`);
    if (!request.settled) this.#complete(request, code, reader);
    this.#first = request.next;
    // A dead request in the old generation would otherwise keep all later ones alive.
    request.next = undefined;
    if (this.#first === undefined) this.#last = undefined;
  }

  connected(send: (bytes: Buffer) => void): void {
    this.#send = send;
    this.flush();
  }

  /** Fails what was sent, except the reads after the last write: those can be repeated without reordering. */
  disconnected(cause: unknown): void {
    this.#send = undefined;
    const requests = this.#drain();
    const sent = requests.filter((request) => request.outbox !== this.#outbox);
    const lastWrite = sent.findLastIndex((request) => request.operation.writes);
    const failed = new Set(sent.filter((request, index) => index <= lastWrite || ++request.resends > MAX_RESENDS));
    this.#refill(requests.filter((request) => !failed.has(request)));
    for (const request of failed) this.#giveUp(request, true, "ConnectionLoss", cause);
  }

  /** Fails every request. Only for use while disconnected, when none has been sent. */
  failAll(code: ErrorName, cause?: unknown): void {
    const requests = this.#drain();
    this.#refill([]);
    for (const request of requests) this.#giveUp(request, false, code, cause);
  }

  /** Makes all later requests fail. */
  refuse(code: ErrorName): void {
    this.#refusal = code;
  }

  flush(): void {
    if (this.#send === undefined) return;
    if (this.#outboxHasAborted) this.#dropAborted();
    const outbox = this.#outbox;
    if (outbox.length === 0) return;
    this.#outbox = new JuteWriter(Math.min(Math.max(outbox.length, MIN_OUTBOX_BYTES), MAX_FIRST_OUTBOX_BYTES));
    this.#send(outbox.written());
  }

  #encode({ xid, operation, input, outbox }: Request): void {
    if (this.#refusal) throw new ZooKeeperError(this.#refusal, { path: input.path });
    const frameAt = outbox.beginFrame();
    const opAt = outbox.int(xid).reserve(4);
    const op = operation.encode(outbox, input, this.#scope);
    outbox.endFrame(frameAt).view.setInt32(opAt, op);
    const bytes = outbox.length - frameAt - 4;
    if (bytes > this.#maxRequestBytes) {
      throw badArguments(`the request has ${bytes} bytes, and maxRequestBytes is ${this.#maxRequestBytes}`, input.path);
    }
  }

  #scheduleFlush(): void {
    if (this.#flushScheduled) return;
    this.#flushScheduled = true;
    setImmediate(this.#flushAtEndOfTurn);
  }

  readonly #flushAtEndOfTurn = (): void => {
    this.#flushScheduled = false;
    this.flush();
  };

  #enqueue(request: Request): void {
    if (this.#last) this.#last.next = request;
    else this.#first = request;
    this.#last = request;
  }

  #drain(): Request[] {
    const requests: Request[] = [];
    for (let request = this.#first; request; request = request.next) requests.push(request);
    for (const request of requests) request.next = undefined;
    this.#first = this.#last = undefined;
    return requests;
  }

  /** Starts a new outbox with those of the requests that are still wanted. */
  #refill(requests: readonly Request[]): void {
    const outbox = new JuteWriter(MIN_OUTBOX_BYTES);
    for (const request of requests) {
      if (request.settled) continue;
      const { view } = request.outbox;
      const frameAt = outbox.length;
      outbox.copy(view, request.frameAt, 4 + view.getInt32(request.frameAt));
      request.outbox = outbox;
      request.frameAt = frameAt;
      this.#enqueue(request);
    }
    this.#outbox = outbox;
    this.#outboxHasAborted = false;
  }

  #dropAborted(): void {
    const requests = this.#drain();
    for (const request of requests) if (request.outbox !== this.#outbox) this.#enqueue(request);
    this.#refill(requests.filter((request) => request.outbox === this.#outbox));
  }

  #complete(request: Request, code: ErrorCode, reader: JuteReader): void {
    const { operation, input } = request;
    let result = operation.whenMissing;
    if (code === ErrorCode.Ok) {
      try {
        result = operation.decode(reader, input, this.#scope);
      } catch (error) {
        if (!(error instanceof ZooKeeperError)) throw error;
        this.#fail(request, error);
        return;
      }
    } else if (code !== ErrorCode.NoNode || result === undefined) {
      const error = errorFromServer(code, { path: input.path });
      this.#fail(request, operation.writes && INCONCLUSIVE.has(code) ? outcomeUnknown(request, error) : error);
      return;
    }
    this.#settle(request, code);
    request.resolve(result as never);
  }

  #abort(request: Request, reason: unknown): void {
    const sent = request.outbox !== this.#outbox;
    if (!sent) this.#outboxHasAborted = true;
    this.#fail(request, sent && request.operation.writes ? outcomeUnknown(request, reason) : reason);
  }

  #giveUp(request: Request, sent: boolean, code: ErrorName, cause: unknown): void {
    if (request.settled) return;
    if (sent && request.operation.writes) this.#fail(request, outcomeUnknown(request, cause));
    else this.#fail(request, new ZooKeeperError(code, { path: request.input.path, cause }));
  }

  #fail(request: Request, error: unknown): void {
    this.#settle(request, undefined);
    request.reject(error);
  }

  #settle(request: Request, code: ErrorCode | undefined): void {
    request.settled = true;
    request.forgetSignal?.();
    request.observer?.(code);
  }
}

function outcomeUnknown(request: Request, cause: unknown): ZooKeeperError {
  return new ZooKeeperError("OutcomeUnknown", { path: request.input.path, cause });
}
