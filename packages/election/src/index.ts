export * from "./credentials.ts";
export * from "./election.ts";
export * from "./membership.ts";
export * from "./quorum.ts";
