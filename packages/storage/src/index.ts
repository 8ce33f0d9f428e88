export type * from "./disk.ts";
export * from "./options.ts";
