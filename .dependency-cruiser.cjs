// A package may import only the packages after it.
const layers = [
  "e2e",
  "cli",
  "simulator",
  "server",
  "console",
  "client",
  "migrate",
  "storage",
  "replica",
  "replication",
  "election",
  "tree",
  "protocol",
];
const tests = "\\.test\\.ts$";

module.exports = {
  forbidden: [
    ...layers.slice(1).map((layer, index) => ({
      name: `${layer}-imports-downwards`,
      severity: "error",
      from: { path: `^packages/${layer}/` },
      to: { path: `^packages/(${layers.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "public-entries-only",
      severity: "error",
      from: { path: "^packages/([^/]+)/" },
      to: { path: "^packages/", pathNot: "^packages/$1/", dependencyTypes: ["local"] },
    },
    {
      name: "core-does-no-io",
      severity: "error",
      from: { path: "^packages/(replica|replication|election|tree|protocol)/", pathNot: tests },
      to: { dependencyTypes: ["core"], pathNot: "^(node:)?(assert|buffer|crypto|zlib)" },
    },
    {
      name: "client-loads-no-server-code",
      severity: "error",
      from: { path: "^packages/client/", pathNot: tests },
      to: { path: "^packages/", pathNot: "^packages/(client/|protocol/src/index\\.ts)" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "imports-resolve", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|generated" },
    exclude: { path: "^packages/[^/]+/(node_modules|dist)/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
