import { checkSecurity, describeConfig, loadConfig } from "@rookery/server";

export async function check(file: string | undefined, strict: boolean): Promise<void> {
  const config = loadConfig(file);
  console.log(describeConfig(config));
  for (const note of config.notes) console.error(`note: ${note}`);
  for (const warning of config.warnings) console.error(`warning: ${warning}`);
  await checkSecurity(config);
  if (strict && config.warnings.length > 0) throw new Error("there are warnings, and --strict is set");
}
