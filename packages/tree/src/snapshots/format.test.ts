import { expect, test } from "vitest";
import { load } from "../testing/driver.ts";

// Written in format 1. Every later release must load it, and so must keep its layout and its digest.
const STORED = [
  "CiMIAREEAAAAAAAAABjJ7MTCCSAGKAEyBHRlc3RAAUoECAEQAQ==",
  "Ek0JZQAAgAEAAPARAAAAAABAWUAYoB8iIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKhIKBmRpZ2VzdBIIYW5uOmhhc2gwAg==",
  "GhsAAAABAAAAHwAAAAV3b3JsZAAAAAZhbnlvbmUaGwAAAAEAAAABAAAABXdvcmxkAAAABmFueW9uZRoeAAAAAQAAAB8AAAAGZGlnZXN0AAAACGFubjpoYXNoItcDAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAABAAAACQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB6b29rZWVwZXIAAAACAAAAAAAAAAUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABxdW90YQAAAAIAAAADAAAABgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP////8AAAAAAAAAAAAAAABjb25maWcAAAABAAAAAQAAAAMAAAAFAAAAAAAAAAMAAAAAAAAAAwGjAaMYXFAAGFxQAAAAAAAAAAABAAAAAAAAAAQAAAAAAAAAAwAAAAAAACMoYXBwaGVsbG8AAAAFAAAABQAAAA//////AAAAAAAAAAQAAAAAAAAABAGjAaMYXFAAGFxQAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAfAAAAGAAABlbG9jay0wMDAwMDAwMDAwKAE=",
];

test("a snapshot in the first format loads", () => {
  const chunks = STORED.map((chunk) => Buffer.from(chunk, "base64"));
  const tree = load(4n, chunks);
  const [session] = tree.attachments();
  expect(session).toMatchObject({
    timeoutMs: 4000,
    nextSequence: 2,
    identities: [{ scheme: "digest", id: "ann:hash" }],
  });
  expect([...tree.view.nodes("/app")]).toMatchObject([
    { path: "/app", data: Buffer.from("hello"), kind: "ttl", ttlMs: 9000, czxid: 3n, pzxid: 4n, childrenCreated: 1 },
    { path: "/app/lock-0000000000", data: null, owner: session.sessionId, acl: session.identities },
  ]);
});
