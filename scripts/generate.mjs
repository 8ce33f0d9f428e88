// Compiles proto/ into the protocol package.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pbjs from "protobufjs-cli/pbjs.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = `${root}packages/protocol/src/generated`;
const schemas = readdirSync(`${root}proto`)
  .filter((name) => name.endsWith(".proto"))
  .map((name) => `${root}proto/${name}`);
const omitted = ["verify", "convert", "delimited", "create", "typeurl", "service"].map((part) => `--no-${part}`);

function rewrite(file, change) {
  writeFileSync(`${folder}/${file}`, change(readFileSync(`${folder}/${file}`, "utf8")));
}

mkdirSync(folder, { recursive: true });
await promisify(pbjs.main)([
  ...["-t", "static-module", "-w", "esm", "--dts", "-o", `${folder}/schemas.js`],
  ...omitted,
  ...schemas,
]);

// protobufjs has no bigint mode, so `fixed64`, the only 64-bit integer type in proto/, is rerouted here.
rewrite("schemas.js", (code) =>
  `import { readUint64, toLongBits } from "../uint64.ts";\n${code}`
    .replaceAll("reader.fixed64()", "readUint64(reader)")
    .replaceAll(/\.fixed64\((message\.[^)]+)\)/g, ".fixed64(toLongBits($1))")
    .replaceAll("$util.Long ? $util.Long.fromBits(0,0,true) : 0", "0n"),
);
rewrite("schemas.d.ts", (types) =>
  types
    .replace('import Long = require("long");', "")
    .replaceAll("number|Long", "bigint")
    .replaceAll("Uint8Array", "Buffer")
    // A decoded message holds decoded messages, whose fields all have values.
    .replaceAll(/^( {4}\w+\??: \(?\w+)\.\$Properties/gm, "$1")
    .replaceAll(/\): (\w+) & \w+\.\$Shape;/g, "): $1;"),
);
