export * from "./events.ts";
export * from "./host.ts";
export * from "./replica.ts";
export * from "./settings.ts";
export * from "./state-restorer.ts";
export * from "./status.ts";
