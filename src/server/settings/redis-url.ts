import { isIP } from "node:net";
import { unescape as decode } from "node:querystring";
import type { RedisOptions } from "ioredis";

const DEFAULT_PORT = 6379;
const FORM = "must be a redis:// or rediss:// URL, as redis://USER:PASSWORD@HOST:PORT/DATABASE";
/** What may follow the host: a database number, then options. */
const AFTER_HOST = /^(\/\d*\/?)?(\?[\w.-]+=.*)?$/;

export type RedisAddress = { host: string; port: number } & Pick<
  RedisOptions,
  "username" | "password" | "db" | "family" | "tls" | "path" | "connectionName" | "keyPrefix"
>;

/** What is wrong with a Redis URL, in words that repeat none of it. */
export function checkRedisUrl(written: string): string | undefined {
  const url = parse(written);
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol)) return FORM;
  if (!/^\d{0,9}$/.test(databaseOf(url))) return "its database must be a number, as in redis://HOST:PORT/2";
  if (!/^[046]?$/.test(url.searchParams.get("family") ?? "")) return "its family must be 4, 6, or 0 for either";
  return undefined;
}

/** For a URL that has been checked. Options that are meant for other clients, such as timeouts, are passed over. */
export function readRedisUrl(written: string): RedisAddress {
  const url = parse(written) as URL;
  const option = (name: string): string | undefined => url.searchParams.get(name) ?? undefined;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const isTls = url.protocol === "rediss:" || ["tls", "ssl"].some((name) => /^(true|1)$/i.test(option(name) ?? ""));
  return {
    host,
    port: Number(url.port || (option("port") ?? DEFAULT_PORT)),
    username: decode(url.username) || option("username"),
    password: decode(url.password) || option("password"),
    db: Number(databaseOf(url)),
    family: Number(option("family") ?? 0),
    // Node sends no SNI unless it is told to, and an IP address is not allowed there.
    tls: isTls ? { servername: isIP(host) ? undefined : host.replace(/\.$/, "") } : undefined,
    path: option("path"),
    connectionName: option("connectionName"),
    keyPrefix: option("keyPrefix"),
  };
}

/** Providers print passwords as they are, and a `/`, `?` or `#` in one would end the host early. */
function parse(written: string): URL | undefined {
  const text = written.trim();
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && AFTER_HOST.test(url.pathname + url.search + url.hash)) return url;
  const escaped = text.replace(/(?<=:\/\/).*@/, (credentials) => credentials.replace(/[/?#]/g, encodeURIComponent));
  return URL.canParse(escaped) ? new URL(escaped) : undefined;
}

function databaseOf({ pathname, searchParams }: URL): string {
  return pathname.replace(/^\/|\/$/g, "") || (searchParams.get("db") ?? "");
}
