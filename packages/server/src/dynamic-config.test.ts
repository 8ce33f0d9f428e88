import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseMembership } from "@rookery/election";
import { expect, test } from "vitest";
import { saveMembership } from "./dynamic-config.ts";
import { saved, scratchDirectory } from "./testing/support.ts";

const LINES = "server.1=a:2888:3888:participant;0.0.0.0:2181\nserver.2=b:2888:3888:participant\n";
const membership = (version) => parseMembership(`${LINES}version=${version}`);

test("the members move to a file named for their version, and all else stays byte for byte", async () => {
  const kept = ["\xef\xbb\xbf# caf\xe9", "dataDir = /data", "", "#server.9=old:1:2"];
  const original = [...kept, "server.1 : a:2888:\\", "  3888", "clientPort=2181", "group.1=1", "tickTime=5"].join(
    "\r\n",
  );
  const file = saved("zoo.cfg", Buffer.from(original, "latin1"));
  chmodSync(file, 0o600);
  await saveMembership(file, membership("1000000ab"), ["clientPort"]);
  const dynamicFile = `${file}.dynamic.1000000ab`;
  expect(readFileSync(dynamicFile, "utf8")).toBe(LINES);
  expect(readFileSync(file, "latin1").split("\r\n")).toEqual([
    ...kept,
    "tickTime=5",
    `dynamicConfigFile=${dynamicFile}`,
    "",
  ]);
  expect(readFileSync(`${file}.bak`, "latin1")).toBe(original);
  expect([file, `${file}.bak`].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("a later version replaces the pointer, and keeps the first backup", async () => {
  const original = "# See dynamicConfigFile.\nserver.1=a:1:2\n";
  const file = saved("zoo.cfg", original);
  await saveMembership(file, membership("1"), []);
  await saveMembership(file, membership("2"), []);
  expect(readFileSync(file, "utf8")).toBe(`# See dynamicConfigFile.\ndynamicConfigFile=${file}.dynamic.2\n`);
  expect(readFileSync(`${file}.bak`, "utf8")).toBe(original);
  expect(readdirSync(dirname(file))).toEqual(["zoo.cfg", "zoo.cfg.bak", "zoo.cfg.dynamic.1", "zoo.cfg.dynamic.2"]);
});

test("a zoo.cfg that is a link stays one", async () => {
  const [target, link] = [saved("real.cfg", "server.1=a:1:2\n"), join(scratchDirectory(), "zoo.cfg")];
  symlinkSync(target, link);
  await saveMembership(link, membership("1"), []);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readFileSync(target, "utf8")).toBe(`dynamicConfigFile=${link}.dynamic.1\n`);
});
