import { SettingsError } from "../server/settings-error.ts";

/** An empty variable counts as unset, since that is what a compose file makes of a missing one. */
export function readVariable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function readSwitch(name: string): boolean | undefined {
  const written = readVariable(name)?.toLowerCase();
  if (written === undefined) return undefined;
  if (["1", "true", "yes", "on"].includes(written)) return true;
  if (["0", "false", "no", "off"].includes(written)) return false;
  throw new SettingsError(`${name}: must be true or false`);
}
