// Parsers for yargs' `coerce`. What they throw is shown as a usage error.

/** Hex needs its 0x, since ZooKeeper's tools print both forms and "100" would be either. */
export function parseId(text: string): bigint {
  const valid = /^(0x[\da-f]{1,16}|-?\d{1,20})$/i.test(text.trim()) && BigInt(text) < 2n ** 64n;
  if (!valid) throw new Error(`"${text}" is neither a decimal number nor hex that starts with 0x`);
  return BigInt.asUintN(64, BigInt(text));
}

/** A time with no zone would mean different moments on the server and at the operator's desk. */
export function parseTime(text: string): number {
  const [, day, clock, zone] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d[\d:.]*) ?(Z|[+-]\d\d:?\d\d)$/i.exec(text.trim()) ?? [];
  const timeMs = Date.parse(`${day}T${clock}${zone}`);
  if (!Number.isNaN(timeMs) && new Date(day!).toISOString().startsWith(day!)) return timeMs;
  throw new Error(`"${text}" is not a time with a zone, such as 2030-01-31T12:00:00Z or 2030-01-31T13:00+01:00`);
}

export function parsePath(text: string): string {
  if (!text.startsWith("/")) throw new Error(`the path "${text}" does not start with a slash`);
  return text.replace(/(.)\/$/, "$1");
}
