import type { InferredOptionTypes, Options } from "yargs";

const WORKLOAD_NAMES = ["write", "read", "mixed", "create"] as const;
export type WorkloadName = (typeof WORKLOAD_NAMES)[number];

export const benchOptions = {
  workload: {
    type: "array",
    choices: WORKLOAD_NAMES,
    default: [...WORKLOAD_NAMES],
    describe: "What to run; mixed is 90% reads, and create also deletes",
  },
  clients: { type: "string", default: "8", describe: "Sessions" },
  pipeline: { type: "string", default: "32", describe: "Requests that each session keeps in flight" },
  seconds: { type: "number", default: 5, describe: "How long each workload is measured" },
  size: { type: "string", default: "100", describe: "Bytes in each value" },
  path: { type: "string", default: "/", describe: "The node under which the scratch node is made" },
  json: { type: "boolean", describe: "Print the results as JSON" },
} as const satisfies Record<string, Options>;

export type BenchArguments = InferredOptionTypes<typeof benchOptions>;
