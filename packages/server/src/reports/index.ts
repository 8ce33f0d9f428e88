// The data behind the four-letter words, which admin HTTP serves too.
export * from "./monitor.ts";
export * from "./setup.ts";
export * from "./summary.ts";
