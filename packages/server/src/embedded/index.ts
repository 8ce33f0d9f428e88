// The package's `rookery/testing` entry.
export { type Ensemble, type EnsembleOptions, startEnsemble } from "./ensemble.ts";
export type { Member } from "./member.ts";
