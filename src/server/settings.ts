import proxyAddr from "proxy-addr";
import { z } from "zod";
import { DEFAULT_ROOM_SETTINGS as ROOM } from "../rooms/host.ts";
import { BOT_SKILLS } from "../schema/index.ts";
import { MAX_SHIPS } from "../sim/limits.ts";
import { checkWebhookSecret } from "./results/index.ts";
import { SettingsError } from "./settings-error.ts";

const MIN_SECRET_LENGTH = 32;
const MIN_KEY_LENGTH = 16;

const whole = (min: number, max: number): z.ZodNumber => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
};
const text = (): z.ZodString => z.string().min(1, { error: "cannot be empty" });
const secret = (length: number): z.ZodString =>
  z.string().min(length, { error: `must be at least ${length} characters` });
const webUrl = (): z.ZodURL => z.url({ protocol: /^https?$/, error: "must be an http or https URL" });
const origin = z.string().refine((written) => URL.canParse(written) && new URL(written).origin === written, {
  error: "must be origins such as https://game.example.com, with no path",
});
const proxy = z
  .string()
  .refine(isProxyRange, { error: "must be addresses, CIDR ranges, or loopback, linklocal or uniquelocal" });

/** Each is also a flag of `bossroom serve` and a `BOSSROOM_*` variable. Its description is the flag's help. */
export const SETTINGS = {
  port: whole(0, 65_535).default(2567).describe("the port to listen on; 0 picks a free one"),
  host: text().default("127.0.0.1").describe("the address to listen on"),
  data: text().optional().describe("the folder that keeps results and replays; without it nothing is stored"),
  dev: z
    .boolean()
    .default(ROOM.dev)
    .describe("reload content on save, and let clients pick phase, seed and invulnerability"),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info").describe("how much to log to stderr"),

  maxPlayers: whole(1, MAX_SHIPS).default(ROOM.maxPlayers).describe("seats in a room"),
  maxRooms: whole(1, 100_000).default(ROOM.maxRooms).describe("rooms on this process"),
  bots: z.enum(BOT_SKILLS).optional().describe("fill empty seats with bots of this skill"),
  reconnectSeconds: whole(1, 600).default(ROOM.reconnectSeconds).describe("how long a dropped player's seat is kept"),
  clientRooms: z.boolean().default(ROOM.clientRooms).describe("whether clients may create rooms"),

  joinsPerMinute: whole(1, 1e9).default(ROOM.joinsPerMinute).describe("joins allowed for an address or a user"),
  roomsPerMinute: whole(1, 1e9).default(ROOM.roomsPerMinute).describe("new rooms allowed for an address or a user"),
  wrongCodesPerMinute: whole(1, 1e9)
    .default(ROOM.wrongCodesPerMinute)
    .describe("wrong party codes allowed for an address or a user"),
  maxConnections: whole(1, 1e6).default(10_000).describe("open sockets on this process"),
  trustProxy: z.array(proxy).default([]).describe("the proxies whose X-Forwarded-For is believed"),
  origins: z.array(origin).default([]).describe("the other web origins that may connect; by default any"),

  ticketSecret: secret(MIN_SECRET_LENGTH).optional().describe("require tickets signed with this shared secret"),
  ticketJwks: webUrl().optional().describe("require tickets signed with a key from this JWKS URL"),
  ticketIssuer: text().optional().describe("the issuer that tickets must name"),
  ticketAudience: text().optional().describe("the audience that tickets must name"),
  adminKey: secret(MIN_KEY_LENGTH).optional().describe("turns on the admin API under /api, with this bearer key"),
  webhookUrl: webUrl().optional().describe("where to deliver results"),
  webhookSecret: text().optional().describe("signs deliveries, as Standard Webhooks describes"),

  drainSeconds: whole(0, 7200).default(600).describe("how long running fights get to finish after SIGTERM"),
  redis: z
    .url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// URL" })
    .optional()
    .describe("share matchmaking through this Redis"),
  publicAddress: z
    .string()
    .regex(/^[\w.\-[\]:]+(\/[\w\-/]*\w)?$/, { error: "must be HOST:PORT, optionally with a path, and no scheme" })
    .optional()
    .describe("where clients reach this very process, as HOST:PORT"),
};

const settingsSchema = z.strictObject(SETTINGS);
export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;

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
    const isUnmet = settings[name] !== undefined && anyOf.every((other) => settings[other] === undefined);
    return isUnmet ? [`${labelOf(name)} needs ${anyOf.map(flagOf).join(" or ")} as well`] : [];
  };
  const badSecret = settings.webhookSecret === undefined ? undefined : checkWebhookSecret(settings.webhookSecret);
  return [
    ...needs("redis", "publicAddress"),
    ...needs("publicAddress", "redis"),
    ...needs("webhookUrl", "webhookSecret"),
    ...needs("webhookUrl", "data"),
    ...needs("webhookSecret", "webhookUrl"),
    ...needs("ticketIssuer", "ticketSecret", "ticketJwks"),
    ...needs("ticketAudience", "ticketSecret", "ticketJwks"),
    ...(settings.ticketSecret && settings.ticketJwks
      ? [`${labelOf("ticketSecret")} and --ticket-jwks cannot both be set`]
      : []),
    ...(badSecret ? [`${labelOf("webhookSecret")}: ${badSecret}`] : []),
  ];
}

function isProxyRange(written: string): boolean {
  try {
    proxyAddr.compile(written);
    return true;
  } catch {
    return false;
  }
}
