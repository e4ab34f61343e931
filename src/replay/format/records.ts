import { z } from "zod";
import type { RunResult } from "../../schema/index.ts";

// A replay is a header, the content, then a segment for every two seconds. Each is JSON, in a chunk of its own.
// Keys that a reader does not know are ignored, so a later version can add some.

const tick = z.int().min(0);

export const headerSchema = z.object({
  /** The id of the run's result. */
  id: z.string(),
  startedAt: z.string(),
  /** Only a simulation with these very rules can verify it. Any later version can play it. */
  rulesVersion: z.int(),
  contentHash: z.string(),
  options: z.object({
    seed: z.string(),
    mode: z.string(),
    boss: z.string().optional(),
    difficulty: z.number().optional(),
    protocol: z.int().optional(),
    startLevel: z.int().min(1).optional(),
    levelBosses: z.record(z.string(), z.string()).optional(),
    startPhase: z.string().optional(),
    invulnerable: z.boolean().optional(),
  }),
  /** Set in a player's copy, which has no seed, packs, commands, hashes or result. */
  pictureOnly: z.boolean().optional(),
});
export type ReplayHeader = z.infer<typeof headerSchema>;

export const contentSchema = z.object({
  /** For watching. */
  catalogue: z.record(z.string(), z.unknown()),
  /** For verifying: each pack's files as data, and the custom mechanics by name. Never any code. */
  packs: z.array(z.array(z.unknown())),
  /** The walls, doors and places of each map that the packs name. Never any tiles or images. */
  maps: z.array(z.unknown()).optional(),
  mechanics: z.array(z.object({ kind: z.string(), id: z.string(), fingerprint: z.string() })),
});
export type ReplayContent = z.infer<typeof contentSchema>;

/** Seat, moveX, moveY, aim, a bit for each of `BUTTONS` and then, if either is set, aimDistance and ally. */
export const inputSchema = z.tuple([
  z.int(),
  z.number().min(-1).max(1),
  z.number().min(-1).max(1),
  z.number(),
  z.int().min(0).max(0xffff),
  z.number().min(0).optional(),
  z.int().min(0).optional(),
]);
const command = z.union([inputSchema, z.looseObject({ type: z.string() })]);
export type RecordedCommand = z.infer<typeof command>;

const moment = z.object({
  tick,
  /** `level`, `sealed`, `phase`, `wallsDown`, `joined`, `left`, `downed`, `revived` or `outcome`. */
  kind: z.string(),
  seat: z.int().optional(),
  /** The level's kind, the boss, the phase, the player's name, the cause of a down, or the outcome. */
  detail: z.string().optional(),
});
export type Moment = z.infer<typeof moment>;

const frame = z.object({
  tick,
  /** A keyframe holds the whole picture. Any other is a JSON merge patch (RFC 7386) on the frame before. */
  key: z.boolean().optional(),
  state: z.record(z.string(), z.unknown()),
});
export type Frame = z.infer<typeof frame>;

const figure = z.number();
const awards = z.record(z.string(), figure).optional();
const result = z.looseObject({
  outcome: z.string(),
  durationSeconds: figure,
  bossesKilled: z.array(z.string()),
  bosses: z.array(z.looseObject({ id: z.string(), outcome: z.string(), seconds: figure })).optional(),
  awards,
  players: z.array(
    z.looseObject({
      name: z.string(),
      seat: z.string(),
      ship: z.string(),
      damageDealt: figure,
      revives: figure,
      awards,
    }),
  ),
});

/** The result as it stood at `tick`. `players` gives the simulation's name for each of its players. */
const verdict = z.object({
  tick,
  players: z.array(z.string()),
  result: result.transform((known) => known as unknown as RunResult),
});
export type Verdict = z.infer<typeof verdict>;

export const segmentSchema = z.object({
  firstTick: tick,
  /** For each tick from `firstTick`: what went in, and the hash of the world that came out. */
  commands: z.array(z.array(command)),
  hashes: z.array(z.string()),
  frames: z.array(frame),
  moments: z.array(moment),
  verdict: verdict.optional(),
  isLast: z.boolean().optional(),
});
export type Segment = z.infer<typeof segmentSchema>;
