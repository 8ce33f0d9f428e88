// Request and reply are both a series of (int type, bool done, int err) headers, each followed by its body.
import { ErrorCode, type JuteReader, type JuteWriter, Op, STAT_BYTES } from "@rookery/protocol";
import { badArguments, errorFromServer } from "./errors.ts";
import { check, create, getChildren, getData, type Operation, remove, type Scope, setData } from "./operations.ts";
import type { ReadOperation, WriteOperation } from "./types.ts";

export interface Step {
  readonly operation: Operation<never, unknown>;
  readonly input: { readonly path: string };
}

const WRITES = { create, setData, delete: remove, check };
const READS = { getData, getChildren };

function stepOf(operations: Record<string, Step["operation"]>, type: string, input: Step["input"]): Step {
  if (!Object.hasOwn(operations, type)) throw badArguments(`"${type}" is not one of ${Object.keys(operations)}`);
  return { operation: operations[type]!, input };
}

export function writeStep(request: WriteOperation): Step {
  const { path } = request;
  const input = request.type === "create" ? { path, data: request.data ?? null, options: request } : { ...request };
  return stepOf(WRITES, request.type, input);
}

export function readStep({ type, path }: ReadOperation): Step {
  return stepOf(READS, type, { path });
}

function encodeSteps(writer: JuteWriter, steps: readonly Step[], scope: Scope): void {
  for (const { operation, input } of steps) {
    const typeAt = writer.reserve(4);
    const op = operation.encode(writer.bool(false).int(-1), input as never, scope);
    writer.view.setInt32(typeAt, op);
  }
  writer.int(-1).bool(true).int(-1);
}

/** Returns each step's result, or what `failed` makes of its error code. */
function decodeSteps(
  reader: JuteReader,
  steps: readonly Step[],
  scope: Scope,
  failed: (code: ErrorCode, path: string, index: number) => unknown,
): unknown[] {
  return steps.map(({ operation, input }, index) => {
    const type = reader.int();
    reader.skip(5);
    if (type === Op.error) return failed(reader.int(), input.path, index);
    const result = operation.decode(reader, input as never, scope);
    if (type === Op.create2) reader.skip(STAT_BYTES);
    return result;
  });
}

export const multi: Operation<{ readonly steps: readonly Step[] }, unknown[]> = {
  writes: true,
  encode(writer, { steps }, scope) {
    encodeSteps(writer, steps, scope);
    return Op.multi;
  },
  // The steps before the one that failed report Ok.
  decode: (reader, { steps }, scope) =>
    decodeSteps(reader, steps, scope, (code, path, index) => {
      if (code !== ErrorCode.Ok) throw errorFromServer(code, { path, index });
    }),
};

export const multiRead: typeof multi = {
  writes: false,
  encode(writer, { steps }, scope) {
    encodeSteps(writer, steps, scope);
    return Op.multiRead;
  },
  decode: (reader, { steps }, scope) =>
    decodeSteps(reader, steps, scope, (code, path, index) => errorFromServer(code, { path, index })),
};
