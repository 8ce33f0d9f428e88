// ZooKeeper's rules for paths, on their UTF-8 bytes.
import { indexOfByte, type Span } from "./memory/bytes.ts";

export const SLASH = 0x2f;
const DOT = 0x2e;

export const SYSTEM_PATH = "/zookeeper";
export const QUOTA_PATH = "/zookeeper/quota";
export const CONFIG_PATH = "/zookeeper/config";

/** Where the last slash is, or a position before the path if it has none. */
export function lastSlash(path: Span): number {
  let at = path.end - 1;
  while (at >= path.start && path.view.getUint8(at) !== SLASH) at--;
  return at;
}

export function hasNul(path: Span): boolean {
  return indexOfByte(path.view, 0, path.start, path.end) < path.end;
}

export function isValidPath({ view, start, end, length }: Span): boolean {
  if (length <= 0 || view.getUint8(start) !== SLASH) return false;
  if (length === 1) return true;
  for (let at = start + 1; at <= end; ) {
    const stop = indexOfByte(view, SLASH, at, end);
    if (!isValidName(view, at, stop)) return false;
    at = stop + 1;
  }
  return true;
}

/** For a segment of a path, which holds no slash. */
export function isValidName(view: DataView, start: number, end: number): boolean {
  if (start === end) return false;
  if (end - start <= 2 && view.getUint8(start) === DOT && view.getUint8(end - 1) === DOT) return false;
  for (let at = start; at < end; ) {
    const lead = view.getUint8(at++);
    if (lead >= 0x20 && lead < 0x7f) continue;
    // Four-byte characters are surrogate pairs in Java, which ZooKeeper refuses.
    if (lead < 0xc0 || lead >= 0xf0) return false;
    const isLong = lead >= 0xe0;
    let code = lead & (isLong ? 0x0f : 0x1f);
    for (const stop = at + (isLong ? 2 : 1); at < stop; at++) {
      if (at === end || (view.getUint8(at) & 0xc0) !== 0x80) return false;
      code = (code << 6) | (view.getUint8(at) & 0x3f);
    }
    if (code < (isLong ? 0x800 : 0xa0) || (code >= 0xd800 && code <= 0xf8ff) || code >= 0xfff0) return false;
  }
  return true;
}

export function parentPath(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 1));
}

export function childPath(parent: string, name: string): string {
  return parent === "/" ? `/${name}` : `${parent}/${name}`;
}
