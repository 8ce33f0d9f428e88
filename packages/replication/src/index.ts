export * from "./log-store.ts";
export * from "./quorum-link.ts";
