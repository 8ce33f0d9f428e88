export * from "./events.ts";
export * from "./host.ts";
export * from "./settings.ts";
export * from "./status.ts";
