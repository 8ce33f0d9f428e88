import { readFile } from "node:fs/promises";

const SERVER_CORE = /packages\/(tree|replica|replication|storage)\/src\/.*\.ts$/;
const PRIVATE_SIGN = /(?<!\w)#(?=[a-z])/g;

/**
 * Bundle options that turn the core's `#name` members into `$name` properties, made by their first assignment. A
 * declared field starts as undefined, so V8 never learns its type, and that costs the tree a tenth of its speed.
 * A class there must therefore not repeat a private name of its base class.
 */
export const PLAIN_FIELDS = {
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } },
  plugins: [
    {
      name: "plain-fields",
      setup(build) {
        build.onLoad({ filter: SERVER_CORE }, async ({ path }) => ({
          loader: "ts",
          contents: (await readFile(path, "utf8")).replace(PRIVATE_SIGN, "$$"),
        }));
      },
    },
  ],
};
