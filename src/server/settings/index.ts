import { z } from "zod";
import { ROOM_SETTINGS, type RoomSettings, whole } from "../../rooms/settings.ts";
import { GUARD_SETTINGS, type HttpGuardOptions } from "../http/guard.ts";
import { checkWebhookSecret } from "../results/webhook.ts";
import { checkDatabaseUrl } from "./database-url.ts";
import { DEFAULT_HOST, DEFAULT_PORT } from "./default-address.ts";
import { checkRedisUrl } from "./redis-url.ts";
import { SettingsError } from "./settings-error.ts";

const MIN_SECRET_LENGTH = 32;
const MIN_KEY_LENGTH = 16;

const text = (): z.ZodString => z.string().min(1, { error: "cannot be empty" });
const secret = (length: number): z.ZodString =>
  z.string().min(length, { error: `must be at least ${length} characters` });
const webUrl = (): z.ZodURL => z.url({ protocol: /^https?$/, error: "must be an http or https URL" });

/** Each is also a flag of `bossroom serve` and a `BOSSROOM_*` variable. */
export interface Settings extends RoomSettings, Required<Pick<HttpGuardOptions, "trustProxy" | "origins">> {
  /** The port to listen on; 0 picks a free one. By default 2567. */
  port: number;
  /** The address to listen on. By default 127.0.0.1. */
  host: string;
  /** The folder that keeps results and replays, for this process alone. Without it or `database`, nothing is stored. */
  data?: string | undefined;
  /** The URL of a PostgreSQL database that keeps them in place of `data`, and that processes may share. */
  database?: string | undefined;
  /** Whether each run is recorded under `data` or in `database`. By default it is. */
  replays: boolean;
  /** The oldest replays are deleted past this size in all. By default 1024. */
  replayMegabytes: number;
  /** Replays are deleted past this age. By default 14. */
  replayDays: number;
  /** How much to log to stderr, unless `log` is given. By default `info`. */
  logLevel: "debug" | "info" | "warn" | "error" | "silent";
  /** Where clients fetch art and sound from, such as a CDN. By default, this server's `/assets/`. */
  assetUrl?: string | undefined;
  /** Open sockets on this process. By default 10,000. */
  maxConnections: number;
  /** Requires tickets signed with this shared secret, of 32 characters or more. */
  ticketSecret?: string | undefined;
  /** Requires tickets signed with a key from this JWKS URL. */
  ticketJwks?: string | undefined;
  /** The issuer (`iss`) that tickets must name. */
  ticketIssuer?: string | undefined;
  /** The audience (`aud`) that tickets must name. */
  ticketAudience?: string | undefined;
  /** Turns on the admin API under `/api`, with this bearer key of 16 characters or more. */
  adminKey?: string | undefined;
  /** Where results are delivered. Needs `webhookSecret`, and `data` or `database`. */
  webhookUrl?: string | undefined;
  /** Signs deliveries, as Standard Webhooks describes: `whsec_` and at least 24 bytes in base64. */
  webhookSecret?: string | undefined;
  /** How long `drain` gives running fights to finish. By default 600. */
  drainSeconds: number;
  /** Has `drain` leave rooms in the store for the next start, if no other process is there to take them. */
  park: boolean;
  /** How long a restored run waits for a player to come back. By default 60, and with 0 nothing is restored. */
  resumeSeconds: number;
  /** How long this process can be silent before others on its `database` take its rooms. By default 4. */
  leaseSeconds: number;
  /** The memory for journals and replays that wait for a store that is down. By default 256. */
  unsavedMegabytes: number;
  /** The URL of the Redis through which a cluster shares matchmaking. Needs `publicAddress`. */
  redis?: string | undefined;
  /** Where clients reach this very process, as `HOST:PORT`, which may end in a path. Needs `redis`. */
  publicAddress?: string | undefined;
}

export type SettingName = keyof Settings;

/** A description is the help of the setting's flag. */
export const SETTINGS = {
  port: whole(0, 65_535).default(DEFAULT_PORT).describe("the port to listen on; 0 picks a free one"),
  host: text().default(DEFAULT_HOST).describe("the address to listen on"),
  data: text().optional().describe("the folder that keeps results and replays, for this process alone"),
  database: z
    .string()
    .refine((url) => !checkDatabaseUrl(url), { error: ({ input }) => checkDatabaseUrl(String(input)) })
    .optional()
    .describe("keep them in this PostgreSQL database instead, as postgres://USER:PASSWORD@HOST/NAME"),
  replays: z.boolean().default(true).describe("record each run under --data or in --database"),
  replayMegabytes: whole(1, 1e9).default(1024).describe("the oldest replays are deleted past this size in all"),
  replayDays: whole(1, 36_500).default(14).describe("replays are deleted past this age"),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info").describe("how much to log to stderr"),
  assetUrl: webUrl()
    .refine((url) => !/[?#]/.test(url), { error: "cannot have a ? or a #" })
    .optional()
    .describe("where clients fetch art and sound from, such as a CDN"),

  ...ROOM_SETTINGS,
  maxConnections: whole(1, 1e6).default(10_000).describe("open sockets on this process"),
  ...GUARD_SETTINGS,

  ticketSecret: secret(MIN_SECRET_LENGTH).optional().describe("require tickets signed with this shared secret"),
  ticketJwks: webUrl().optional().describe("require tickets signed with a key from this JWKS URL"),
  ticketIssuer: text().optional().describe("the issuer that tickets must name"),
  ticketAudience: text().optional().describe("the audience that tickets must name"),
  adminKey: secret(MIN_KEY_LENGTH).optional().describe("turns on the admin API under /api, with this bearer key"),
  webhookUrl: webUrl().optional().describe("where to deliver results"),
  webhookSecret: text().optional().describe("signs deliveries, as Standard Webhooks describes"),

  drainSeconds: whole(0, 7200).default(600).describe("how long running fights get to finish after SIGTERM"),
  park: z.boolean().default(false).describe("on SIGTERM with no other process, leave rooms to the next start"),
  resumeSeconds: whole(0, 3600).default(60).describe("how long a restored run waits for a player; 0 restores nothing"),
  leaseSeconds: whole(2, 600).default(4).describe("how long this process can be silent before others take its rooms"),
  unsavedMegabytes: whole(1, 65_536).default(256).describe("the memory for what waits while the store is down"),
  redis: z
    .string()
    .superRefine((written, context) => {
      const fault = checkRedisUrl(written);
      if (fault) context.addIssue(fault);
    })
    .optional()
    .describe("share matchmaking through this Redis"),
  publicAddress: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(\/[\w\-/]*\w)?$/, {
      error: "must be HOST:PORT, optionally with a path, and no scheme",
    })
    .optional()
    .describe("where clients reach this very process, as HOST:PORT"),
} satisfies Record<SettingName, z.ZodType>;

const settingsSchema: z.ZodType<Settings> = z.strictObject(SETTINGS);

export function parseSettings(written: Partial<Record<SettingName, unknown>>): Settings {
  const parsed = settingsSchema.safeParse(written);
  const faults = parsed.success
    ? findConflicts(parsed.data)
    : parsed.error.issues.map(({ path: [name], message }) =>
        name ? `${labelOf(name as SettingName)}: ${message}` : message,
      );
  if (!parsed.success || faults.length > 0) throw new SettingsError([...new Set(faults)].join("\n"));
  return parsed.data;
}

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function variableOf(name: string): string {
  return `BOSSROOM_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

export function labelOf(name: SettingName): string {
  return `${flagOf(name)} (${variableOf(name)})`;
}

function findConflicts(settings: Settings): string[] {
  const needs = (name: SettingName, ...anyOf: SettingName[]): string[] => {
    const isUnmet =
      settings[name] !== undefined && settings[name] !== false && anyOf.every((other) => settings[other] === undefined);
    return isUnmet ? [`${labelOf(name)} needs ${anyOf.map(flagOf).join(" or ")} as well`] : [];
  };
  const excludes = (name: SettingName, other: SettingName): string[] =>
    settings[name] && settings[other] ? [`${labelOf(name)} and ${flagOf(other)} cannot both be set`] : [];
  const badSecret = settings.webhookSecret === undefined ? undefined : checkWebhookSecret(settings.webhookSecret);
  return [
    ...needs("redis", "publicAddress"),
    ...needs("publicAddress", "redis"),
    ...needs("webhookUrl", "webhookSecret"),
    ...needs("webhookUrl", "data", "database"),
    ...needs("webhookSecret", "webhookUrl"),
    ...needs("park", "data", "database"),
    ...(settings.park && settings.resumeSeconds === 0 ? [`${labelOf("park")} needs --resume-seconds above 0`] : []),
    ...needs("ticketIssuer", "ticketSecret", "ticketJwks"),
    ...needs("ticketAudience", "ticketSecret", "ticketJwks"),
    ...excludes("ticketSecret", "ticketJwks"),
    ...excludes("data", "database"),
    ...(badSecret ? [`${labelOf("webhookSecret")}: ${badSecret}`] : []),
  ];
}
