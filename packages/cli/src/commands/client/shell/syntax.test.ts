import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Arguments } from "./arguments.ts";
import { parseAcl } from "./commands/acls.ts";
import { COMMAND_NAMES, findCommand } from "./commands/index.ts";
import { complete } from "./completion.ts";
import { escapeData, toJson } from "./data-forms.ts";
import { splitWords } from "./words.ts";

function parse(line) {
  const [name, ...words] = splitWords(line);
  return new Arguments(name, findCommand(name), words);
}

test.each([
  [`set /a {"k":"v"}`, ["/a", `{"k":"v"}`]],
  [`set '/a b' '{"k": 1}'`, ["/a b", `{"k": 1}`]],
  [`set /a ""`, ["/a", ""]],
  ["set /a -5 -v 3", ["/a", "-5"]],
  ["set -- /a -s", ["/a", "-s"]],
  ["SETACL -R /a world:anyone:r", ["/a", "world:anyone:r"]],
])("%s has the operands %j", (line, operands) => {
  expect(parse(line).operands).toEqual(operands);
});

test.each([
  [`set /a "open`, "must end"],
  ["set /a two words", "too many arguments"],
  ["set /a -x", "no option -x"],
  ["delete /a -v", "-v needs a value"],
  ["setAcl /a", "acl is missing"],
  ["constructor", "not a command"],
])("%s is refused", (line, reason) => {
  expect(() => parse(line)).toThrow(reason);
});

test("an ACL's id may hold colons and commas, but a misspelt entry is not taken for part of one", () => {
  expect(parseAcl("digest:ann:aGFzaA==:rw,ip:::1:a,x509:CN=ann,O=Acme:cd,auth::r")).toEqual([
    { scheme: "digest", id: "ann:aGFzaA==", perms: 3 },
    { scheme: "ip", id: "::1", perms: 16 },
    { scheme: "x509", id: "CN=ann,O=Acme", perms: 12 },
    { scheme: "auth", id: "", perms: 1 },
  ]);
  for (const text of ["", "world:anyone", "world:anyone:rx", "world:anyone:rx,auth::r", "world:anyone:r,"]) {
    expect(() => parseAcl(text), text).toThrow("is not an ACL");
  }
});

test("text is shown as it is, and anything else so that it can be told apart", () => {
  const shown = (data) => escapeData(Buffer.from(data)).text;
  expect(shown("é\tC:\\x1b\n")).toBe("é\tC:\\x1b\n");
  expect(shown("\\x1b\x1b\r\u009b\u202e")).toBe("\\\\x1b\\x1b\\x0d\\x9b\\u202e");
  expect(shown([0xff, 0x0a, 0x41])).toBe("\\xff\\x0aA");
  expect(toJson({ id: 2n ** 63n, text: "\x7f\u009b" })).toBe('{"id":"0x8000000000000000","text":"\\u007f\\u009b"}');
});

test.each([
  ["getA", ["getAllChildrenNumber ", "getAcl "]],
  ["get -s /a", ["/app", "/apple"]],
  ["get /appl", ["/apple/"]],
  ["get /t", ['"/two words']],
  ['get "/two w', ['/two words" ']],
  ["set /app te", []],
])("%s completes to %j", async (line, candidates) => {
  const client = {
    getChildren: async () => ["apple", "app", "two words", "a\u202e"],
    exists: async (path) => ({ numChildren: Number(path === "/apple") }),
  };
  expect((await complete(client, line))[0]).toEqual(candidates);
});

test.each(COMMAND_NAMES)("the manual has the usage of %s", (name) => {
  const manual = readFileSync(new URL("../../../../../../docs/shell.md", import.meta.url), "utf8");
  expect(manual.replaceAll("\\|", "|")).toContain(`\`${`${name} ${findCommand(name).usage}`.trim()}\``);
});
