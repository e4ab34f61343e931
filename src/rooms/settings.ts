import { z } from "zod";
import { BOT_SKILLS, type BotSkill } from "../schema/index.ts";
import { MAX_SHIPS } from "../sim/limits.ts";
import type { RateSettings } from "./joining/rate-limits.ts";

export interface RoomSettings extends RateSettings {
  /** Seats in a room, up to 8. By default 4. */
  maxPlayers: number;
  /** Rooms on this process. By default 200. */
  maxRooms: number;
  /** The percentage of a core that rooms are measured or expected to take, past which new ones are refused. By default 70, and 0 for no limit. */
  maxLoad: number;
  /** How long a dropped player's seat is kept. By default 30. */
  reconnectSeconds: number;
  /** How long the rest have once half of a room are ready. By default 20. A private party's have three minutes. */
  countdownSeconds: number;
  /** How long a run's intro counts down, where its players have asked for one. By default 3, and with 0 there is none. */
  introSeconds: number;
  /** The memory for replays that players ask for, in all rooms together. By default 256, and with 0 there are none. */
  playerReplayMegabytes: number;
  /** Closes a lobby or a result screen in which nobody has done anything for this long. By default, never. */
  idleSeconds?: number | undefined;
  /** Whether clients may create rooms, as they do by default. Otherwise only the server's own code can. */
  clientRooms: boolean;
  /** Fills the empty seats of every run with bots of this skill. */
  bots?: BotSkill | undefined;
  /** Lets clients pick the boss, level, phase and seed, pause, and be invulnerable. Never in production. */
  dev: boolean;
}

export function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

const perMinute = (usual: number, what: string): z.ZodDefault<z.ZodNumber> =>
  whole(1, 1e9).default(usual).describe(`${what} allowed for an address or a user`);

/** What both `defineBossRoom` and the server take. A description is the help of the setting's flag. */
export const ROOM_SETTINGS = {
  dev: z
    .boolean()
    .default(false)
    .describe("reload content on save, and let clients pause, pick where a run starts, and be invulnerable"),
  maxPlayers: whole(1, MAX_SHIPS).default(4).describe("seats in a room"),
  maxRooms: whole(1, 100_000).default(200).describe("rooms on this process"),
  maxLoad: whole(0, 100).default(70).describe("refuse new rooms past this percentage of a core; 0 for no limit"),
  bots: z.enum(BOT_SKILLS).optional().describe("fill empty seats with bots of this skill"),
  reconnectSeconds: whole(1, 600).default(30).describe("how long a dropped player's seat is kept"),
  countdownSeconds: whole(1, 600).default(20).describe("how long the rest have once half of a room are ready"),
  introSeconds: whole(0, 30).default(3).describe("how long a run's first scene counts down; 0 starts it at once"),
  playerReplayMegabytes: whole(0, 65_536)
    .default(256)
    .describe("the memory for replays that players watch; 0 for none"),
  idleSeconds: whole(1, 86_400).optional().describe("close a lobby or a result screen that is idle for this long"),
  clientRooms: z.boolean().default(true).describe("let clients create rooms"),
  joinsPerMinute: perMinute(300, "joins"),
  roomsPerMinute: perMinute(60, "new rooms"),
  wrongCodesPerMinute: perMinute(10, "wrong party codes"),
};

/** Fills in the defaults, and leaves out whatever is not a setting. */
export function roomSettingsOf(given: Partial<RoomSettings>): RoomSettings {
  return z.object(ROOM_SETTINGS).parse(given);
}

const hook = z.custom((given) => typeof given === "function", { error: "must be a function" }).optional();
const has = (member: string) => (given: unknown) => typeof given === "object" && given !== null && member in given;

const optionsSchema = z.strictObject({
  ...ROOM_SETTINGS,
  content: z.custom(has("bosses"), { error: "must be what `await loadContent()` gives" }),
  authenticate: hook,
  onResult: hook,
  log: z.custom(has("child"), { error: "must be a pino logger" }).optional(),
});

export function checkRoomOptions(options: unknown, caller: string): void {
  checkOptions(optionsSchema, options, caller);
}

/** For a public function's options, which plain JavaScript may get wrong. The error names each bad one. */
export function checkOptions(schema: z.ZodType, options: unknown, caller: string): void {
  const faults = schema
    .safeParse(options)
    .error?.issues.map(({ path: [name], message }) => (name ? `"${String(name)}": ${message}` : message));
  if (faults) throw new TypeError(`Bad options for ${caller}: ${faults.join("; ")}.`);
}
