import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { LIBRARIES } from "./entries.mjs";

/** Writes the libraries' types, with what they use of the workspace's other packages. */
export async function bundleDeclarations() {
  const declarations = await rollup({
    input: LIBRARIES,
    external: [/^node:/],
    // Such as an import that is not resolved, and would be left for users to find.
    onwarn(warning) {
      if (warning.code !== "CIRCULAR_DEPENDENCY" && warning.code !== "UNUSED_EXTERNAL_IMPORT")
        throw new Error(warning.message);
    },
    plugins: [dts({ tsconfig: "tsconfig.base.json", respectExternal: true })],
  });
  await declarations.write({
    dir: "dist",
    entryFileNames: "[name].d.ts",
    chunkFileNames: "chunks/[name]-[hash].d.ts",
    banner: '/// <reference types="node" />\n/// <reference lib="esnext.disposable" />',
  });
  await declarations.close();
}
