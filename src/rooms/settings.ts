import { z } from "zod";
import { BOT_SKILLS } from "../schema/index.ts";
import { MAX_SHIPS } from "../sim/limits.ts";
import { DEFAULT_ROOM_SETTINGS as USUAL } from "./host.ts";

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
    .default(USUAL.dev)
    .describe("reload content on save, and let clients pick phase, seed and invulnerability"),
  maxPlayers: whole(1, MAX_SHIPS).default(USUAL.maxPlayers).describe("seats in a room"),
  maxRooms: whole(1, 100_000).default(USUAL.maxRooms).describe("rooms on this process"),
  bots: z.enum(BOT_SKILLS).optional().describe("fill empty seats with bots of this skill"),
  reconnectSeconds: whole(1, 600).default(USUAL.reconnectSeconds).describe("how long a dropped player's seat is kept"),
  clientRooms: z.boolean().default(USUAL.clientRooms).describe("let clients create rooms"),
  joinsPerMinute: perMinute(USUAL.joinsPerMinute, "joins"),
  roomsPerMinute: perMinute(USUAL.roomsPerMinute, "new rooms"),
  wrongCodesPerMinute: perMinute(USUAL.wrongCodesPerMinute, "wrong party codes"),
};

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
