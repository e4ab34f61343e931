import { isIPv6 } from "node:net";
import { type Redis, ReplyError } from "ioredis";
import { labelOf } from "../../settings/index.ts";
import { SettingsError } from "../../settings/settings-error.ts";

export const NO_ANSWER = "it does not answer";

/** Advice for an error at start-up, by its message. */
const REMEDIES: readonly [RegExp, string][] = [
  [/^(WRONGPASS|NOAUTH)/, "Check the user and the password in the URL"],
  [/NOPERM/, "docs/hosting.md has the ACL that is needed"],
  [/^(READONLY|MASTERDOWN)/, "Give the address of the primary"],
  [/^(MOVED|CROSSSLOT|CLUSTERDOWN)/, "Redis Cluster is not supported"],
  [/self.signed|unable to (get|verify)/, "Name the file of its certificate authority in NODE_EXTRA_CA_CERTS"],
  [/ECONNRESET|EPIPE/, "Check whether it takes redis:// or rediss://, and its max number of clients"],
  [new RegExp(`${NO_ANSWER}|SSL|TLS`), "Check its port, and whether that takes redis:// or rediss://"],
];

/** Such as `READONLY` or `ENOTFOUND`. A connection that merely ends or goes silent has none. */
export function kindOf(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof ReplyError) return (error as Error).message.split(" ")[0];
  return typeof error.code !== "string" || /^(ECONNRESET|EPIPE|ABORT_ERR)$/.test(error.code) ? undefined : error.code;
}

/** One line. Redis repeats the arguments of a command that it does not know, and that may be AUTH. */
export function describeError({ message, code }: NodeJS.ErrnoException): string {
  if (code === "ABORT_ERR") return NO_ANSWER;
  return (message || `${code}`).replace(/(, with args beginning|\n).*/s, "").replace(/\.$/, "");
}

export function startupError({ options: { host = "", port } }: Redis, error: Error): SettingsError {
  const cause = describeError(error);
  const remedy = REMEDIES.find(([pattern]) => pattern.test(cause))?.[1];
  const address = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return new SettingsError(
    `${labelOf("redis")}: cannot use the Redis at ${address}: ${cause}${remedy ? `. ${remedy}` : ""}`,
  );
}
