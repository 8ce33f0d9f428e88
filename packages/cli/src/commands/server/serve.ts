import { createLogger, loadConfig, startServer } from "@rookery/server";
import { collectBuffersEarly } from "./buffer-collection.ts";
import { runUntilStopped } from "./lifetime.ts";

export function serve(file: string | undefined): Promise<never> {
  return runUntilStopped(async () => {
    collectBuffersEarly();
    const config = loadConfig(file);
    const { "log.level": level, "log.format": format } = config.settings;
    const logger = createLogger({ level, format: format ?? undefined });
    for (const warning of config.warnings) logger.warn(warning);
    for (const note of config.notes) logger.info(note);
    return [await startServer(config, { logger })];
  });
}
