// Node data in the forms that people read and type.

const HEX_ROW_BYTES = 16;
// Past this depth lines are indented no further, so that the output stays proportional to the input.
const MAX_INDENT = 24;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{[]\s*[}\]]|[{}[\],:]|[^\s{}[\],:]+/g;

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function toText(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** Whether it decoded cleanly and has no control character but tabs and line ends. */
export function isReadable(text: string): boolean {
  return !/\uFFFD|[^\P{Cc}\t\n\r]/u.test(text);
}

/** Whether a text area gives it back unchanged. One turns every carriage return into a line feed. */
export function isEditable(text: string): boolean {
  return isReadable(text) && !text.includes("\r");
}

export function toHex(bytes: Uint8Array): string {
  return rowsOf(bytes).map(hexPairs).join("\n");
}

export function fromHex(text: string): Uint8Array {
  const digits = text.replace(/\s/g, "");
  if (/[^\da-f]/i.test(digits) || digits.length % 2 === 1) {
    throw new Error("Hex needs two digits, 0 to 9 or a to f, for each byte.");
  }
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export function hexDump(bytes: Uint8Array): string {
  const lines = rowsOf(bytes).map((row, index) => {
    const offset = (index * HEX_ROW_BYTES).toString(16).padStart(6, "0");
    const letters = String.fromCharCode(...row).replace(/[^ -~]/g, ".");
    return `${offset}  ${hexPairs(row).padEnd(3 * HEX_ROW_BYTES)} ${letters}`;
  });
  return lines.join("\n");
}

/** Null unless it is JSON. Only white space changes: parsing and printing would round 64-bit numbers. */
export function indentJson(text: string): string | null {
  const json = text.trim();
  try {
    JSON.parse(json);
  } catch {
    return null;
  }
  let depth = 0;
  const newLine = (): string => `\n${"  ".repeat(Math.min(depth, MAX_INDENT))}`;
  const pieces = Array.from(json.matchAll(JSON_TOKEN), ([token]) => {
    if (token === "{" || token === "[") {
      depth++;
      return token + newLine();
    }
    if (token === "}" || token === "]") {
      depth--;
      return newLine() + token;
    }
    if (token === ",") return token + newLine();
    return token === ":" ? ": " : token;
  });
  return pieces.join("");
}

function rowsOf(bytes: Uint8Array): Uint8Array[] {
  const length = Math.ceil(bytes.length / HEX_ROW_BYTES);
  return Array.from({ length }, (_, row) => bytes.subarray(row * HEX_ROW_BYTES, (row + 1) * HEX_ROW_BYTES));
}

function hexPairs(row: Uint8Array): string {
  return Array.from(row, (byte) => byte.toString(16).padStart(2, "0")).join(" ");
}
