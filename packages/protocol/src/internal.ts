// What only servers need: the types from proto/ and the layout of log entries.
export * from "./batch.ts";
export { encoded, writerFor } from "./encoded.ts";
export * from "./generated/schemas.js";
export * from "./runs.ts";
