import type { Membership, ServerId } from "@rookery/election";
import type { SettingKey, Settings } from "./settings.ts";

export interface Config {
  /** The absolute path of `zoo.cfg`, or null if there is none. */
  readonly file: string | null;
  /** By `zoo.cfg` key. The client port and address include what this server's own line says. */
  readonly settings: Settings;
  /** Where the user set each key. A key that is absent has its default. */
  readonly origins: ReadonlyMap<SettingKey, string>;
  readonly serverId: ServerId;
  /** Null runs standalone. */
  readonly membership: Membership | null;
  /** The schemes that `authProvider.N` or a TLS client port add. */
  readonly authProviders: readonly ("sasl" | "x509")[];
  /** Probable mistakes that do not stop a server. */
  readonly warnings: readonly string[];
  /** Keys that are known, and not needed here. */
  readonly notes: readonly string[];
}
