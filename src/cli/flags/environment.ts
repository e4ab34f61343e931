import { SettingsError } from "../../server/settings/settings-error.ts";

/** What Kubernetes puts in `NAME_PORT` for each Service, such as `tcp://10.96.0.7:2567`. */
const SERVICE_LINK = /^(?:tcp|udp|sctp):\/\/(?:[1-9][\d.]+|\[[\da-f][\da-f:]+\]):\d+$/;

/** An empty variable counts as unset, since that is what a compose file makes of a missing one. */
export function readVariable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** A Service named bossroom sets `BOSSROOM_PORT` in every pod. That is where to reach it, and not where to listen. */
export function findPortVariable(): { name: string; value: string } | undefined {
  return ["BOSSROOM_PORT", "PORT"]
    .map((name) => ({ name, value: readVariable(name) ?? "" }))
    .find(({ value }) => value !== "" && !SERVICE_LINK.test(value));
}

export function readSwitch(name: string): boolean | undefined {
  const written = readVariable(name)?.toLowerCase();
  if (written === undefined) return undefined;
  if (["1", "true", "yes", "on"].includes(written)) return true;
  if (["0", "false", "no", "off"].includes(written)) return false;
  throw new SettingsError(`${name}: must be true or false`);
}
