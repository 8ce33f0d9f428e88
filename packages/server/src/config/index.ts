export type { Config } from "./config.ts";
export { describeConfig } from "./describe.ts";
export { ConfigError } from "./errors.ts";
export { configFrom, loadConfig } from "./load.ts";
export { replicaSettings } from "./replica-settings.ts";
export { formatSetting, SETTINGS, type SettingKey, type Settings } from "./settings.ts";
