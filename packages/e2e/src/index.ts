export * from "./child.ts";
export * from "./ensemble.ts";
export * from "./fixtures.ts";
export * from "./ports.ts";
export * from "./products.ts";
export * as requests from "./requests.ts";
export * from "./server.ts";
export * from "./session.ts";
export * from "./wait.ts";
