// Paths, data and ACLs are anyone's text. None of it may move the cursor, or reorder what is on the screen.
import { isUtf8 } from "node:buffer";

const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const UNSAFE_IN_DATA = new RegExp(`(?![\\n\\t])${UNSAFE.source}`, "gu");

function escapeCode(character: string): string {
  const code = character.charCodeAt(0);
  return code > 0xff ? unicodeEscape(character) : `\\x${code.toString(16).padStart(2, "0")}`;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function escapeLine(text: string): string {
  return text.replace(UNSAFE, escapeCode);
}

/** Plain text stays as it is, line breaks included. In anything else, backslashes are doubled too. */
export function escapeData(data: Buffer): { text: string; escaped: boolean } {
  if (!isUtf8(data)) {
    const text = data.toString("latin1").replaceAll("\\", "\\\\");
    return { text: text.replace(/[^ -~]/g, escapeCode), escaped: true };
  }
  const text = data.toString();
  if (text.search(UNSAFE_IN_DATA) < 0) return { text, escaped: false };
  return { text: text.replaceAll("\\", "\\\\").replace(UNSAFE_IN_DATA, escapeCode), escaped: true };
}

/** One line. A zxid or session id becomes a hex string, as a JSON number cannot hold it. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `0x${item.toString(16)}` : item));
  return json.replace(UNSAFE, unicodeEscape);
}

export function dataAsJson(data: Buffer | null, base64 = false): { data: string | null; encoding: "utf8" | "base64" } {
  const encoding = data === null || (!base64 && isUtf8(data)) ? "utf8" : "base64";
  return { data: data?.toString(encoding) ?? null, encoding };
}

export function hexDump(data: Buffer): string[] {
  return Array.from({ length: Math.ceil(data.length / 16) }, (_, row) => {
    const bytes = data.subarray(16 * row, 16 * row + 16);
    const digits = bytes.toString("hex").replace(/../g, "$& ").padEnd(48);
    return `${(16 * row).toString(16).padStart(8, "0")}  ${digits} |${bytes.toString("latin1").replace(/[^ -~]/g, ".")}|`;
  });
}
