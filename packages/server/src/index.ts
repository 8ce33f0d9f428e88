export * from "./config/index.ts";
export type { ServerPorts } from "./context.ts";
export { createLogger, type LoggerOptions } from "./logging/logger.ts";
export { checkSecurity } from "./security.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
