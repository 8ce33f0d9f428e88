export * from "./membership.ts";
