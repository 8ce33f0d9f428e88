import { expect, test } from "vitest";
import { asJson, asText } from "./rows.ts";

test("text labels what is not self-evident, and quotes what is not one word", () => {
  const row = { path: "/é", session: undefined, bytes: 0, acl: ["a:1", "b:2"], data: "two words" };
  expect(asText(row)).toBe('/é bytes=0 acl=a:1,b:2 data="two words"');
});

test.each(["\x1b", "\n", "\x9b", "\u202e", "\u2028"])("%j reaches the screen only escaped", (character) => {
  const row = { path: `/a${character}b` };
  expect(asText(row) + asJson(row)).toMatch(/^[ -~]+$/);
  expect([JSON.parse(asText(row)), JSON.parse(asJson(row))]).toEqual([row.path, row]);
});
