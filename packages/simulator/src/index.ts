export { RARE_PATHS } from "./rare-paths.ts";
export { type Outcome, simulate } from "./simulation.ts";
