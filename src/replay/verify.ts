import { isDeepStrictEqual } from "node:util";
import { compileData, findMechanics } from "../content/from-data.ts";
import type { MechanicSource } from "../content/mechanics.ts";
import { ContentError } from "../content/problem.ts";
import type { Content } from "../sim/definitions/content.ts";
import { loadPhysics } from "../sim/physics.ts";
import { RULES_VERSION } from "../sim/rules-version.ts";
import type { TunedOptions } from "../sim/run.ts";
import type { TraceEntry } from "../sim/script/trace.ts";
import { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import { loadoutOf, playerStats, runStats } from "../sync/run-stats.ts";
import { fromRecorded } from "./commands.ts";
import { type Replay, ReplayError, type Verdict } from "./format/index.ts";

/**
 * `differs` means that the file does not hold what these rules make of its commands. `unverifiable` says nothing
 * about the file: what it needs is not here.
 */
export interface Verification {
  status: "verified" | "differs" | "unverifiable";
  message: string;
  /** The first tick that differs. */
  tick?: number;
}

/** A replay carries its packs as data, with no names and no lines. */
export const NO_FILE = "(replay)";

/** For tracing a replay as it is verified. */
export interface Tracing {
  observer(entry: TraceEntry): void;
  /** The replay's own content, read from its files, so that it knows them. */
  content: Content | undefined;
}

/** The first command with which each player joined. */
type Joins = Map<string, Extract<Command, { type: "join" }>>;

/**
 * Simulates a replay again. `mechanics` are the studio's own, since a replay names them but never carries code. Rejects
 * with a `ReplayError` if the file holds nothing to check.
 */
export async function verifyReplay(
  replay: Replay,
  mechanics: readonly MechanicSource[] = [],
  tracing?: Tracing,
): Promise<Verification> {
  if (replay.lastTick === 0 && (replay.isCut || !replay.verdict))
    throw new ReplayError("This replay ends before its first tick, so there is nothing to verify.");
  const { rulesVersion, options, contentHash, pictureOnly } = replay.header;
  if (pictureOnly) {
    const message = "A player's copy has no inputs and no pack. Verify the replay that the server stored with --data.";
    return { status: "unverifiable", message };
  }
  if (rulesVersion !== RULES_VERSION) {
    const versions = `It was recorded with rules version ${rulesVersion}, and this Bossroom has version ${RULES_VERSION}.`;
    return {
      status: "unverifiable",
      message: `${versions} Verify it with the release that recorded it. It can still be watched.`,
    };
  }
  const needed = findMechanics(replay.content, mechanics);
  const missing = needed.filter(({ source }) => !source).map(({ name }) => name);
  if (missing.length > 0) {
    return {
      status: "unverifiable",
      message: `It uses custom mechanics that are not loaded: ${missing.join(", ")}. Pass their pack with --content.`,
    };
  }

  await loadPhysics();
  const verification = await simulateFrom(replay, () => {
    const content = compileData(replay.content, needed, NO_FILE);
    requireSameContent(
      content,
      contentHash,
      needed.every(({ hasSameCode }) => hasSameCode),
    );
    const simulation = new Simulation({ ...options, content: tracing?.content ?? content });
    if (tracing) simulation.trace(tracing.observer);
    return simulation;
  });
  const changed = needed.filter(({ hasSameCode }) => !hasSameCode).map(({ name }) => name);
  if (verification.status !== "differs" || changed.length === 0) return verification;
  const blame = `The code of ${changed.join(", ")} is not what it was recorded with.`;
  return {
    ...verification,
    status: "unverifiable",
    message: `${blame} With the code that is loaded: ${verification.message}`,
  };
}

function requireSameContent(content: Content, recordedHash: string, hasSameCode: boolean): void {
  if (hasSameCode && content.hash !== recordedHash)
    throw new Error(`its content has the hash ${content.hash}, not ${recordedHash}`);
}

async function simulateFrom(replay: Replay, start: () => Simulation): Promise<Verification> {
  let simulation: Simulation | undefined;
  try {
    simulation = start();
    return await compare(replay, simulation);
  } catch (error) {
    const tick = simulation?.tick ?? 0;
    const reason =
      error instanceof ContentError
        ? "its content is not valid"
        : error instanceof Error
          ? error.message
          : String(error);
    return { status: "differs", tick, message: `It cannot be simulated at tick ${tick}: ${reason.slice(0, 300)}` };
  } finally {
    simulation?.dispose();
  }
}

async function compare(replay: Replay, simulation: Simulation): Promise<Verification> {
  const { verdict } = replay;
  const joins: Joins = new Map();
  let isConfirmed = false;
  for (const index of replay.keyframeTicks.keys()) {
    const { commands, hashes } = await replay.segment(index);
    for (const [offset, hash] of hashes.entries()) {
      const given = (commands[offset] ?? []).map(fromRecorded);
      for (const command of given)
        if (command.type === "join" && !joins.has(command.player)) joins.set(command.player, command);
      simulation.step(given);
      const { tick } = simulation;
      if (simulation.hash() !== hash)
        return { status: "differs", tick, message: `The simulation first differs from the recording at tick ${tick}.` };
      if (tick !== verdict?.tick) continue;
      // A step that threw has half happened, so the result's figures are not those of any whole tick.
      if (replay.endsInFault && verdict.result.outcome === "aborted")
        return { status: "verified", message: `All ${tick} ticks match, up to the fault that aborted the run.` };
      const field = findWrongFigure(simulation, verdict, joins);
      if (field)
        return {
          status: "differs",
          tick,
          message: `The recorded result's ${field} is not what the simulation gives at tick ${tick}.`,
        };
      isConfirmed = true;
    }
  }
  const ticks = `All ${simulation.tick} ticks match`;
  if (isConfirmed) return { status: "verified", message: `${ticks}, and so do the outcome and each player's figures.` };
  if (!verdict)
    return {
      status: "verified",
      message: `${ticks}. The file stops before the run's result, so there is none to confirm.`,
    };
  if (verdict.tick === 0 && verdict.result.outcome === "aborted")
    return { status: "verified", message: "The run was aborted before its first tick." };
  return {
    status: "differs",
    tick: simulation.tick,
    message: `The recorded result is of tick ${verdict.tick}, which the recording never reaches.`,
  };
}

function findWrongFigure({ world }: Simulation, { result, players }: Verdict, joins: Joins): string | undefined {
  const wasEndedFromOutside = result.outcome === "aborted" || result.outcome === "abandoned";
  if (world.outcome !== result.outcome && !(wasEndedFromOutside && world.outcome === undefined)) return "outcome";
  const mismatch = (recorded: object, simulated: object): string | undefined =>
    Object.entries(simulated).find(([name, value]) => !isDeepStrictEqual(Reflect.get(recorded, name), value))?.[0];
  if (players.length !== result.players.length || [...world.players.keys()].some((player) => !players.includes(player)))
    return "list of players";
  for (const [index, recorded] of result.players.entries()) {
    const player = players[index] ?? "";
    const { ship, loadout } = joins.get(player) ?? {};
    const flown = ship !== undefined && { ship, loadout: loadoutOf(world.content.ships.get(ship), loadout) };
    const field = mismatch(recorded, { ...flown, ...playerStats(world, player) });
    if (field) return `${field} for seat ${recorded.seat}`;
  }
  // A result from before there was a `startLevel` lacks it.
  const { startLevel = 1 }: TunedOptions = world.options;
  return mismatch({ startLevel, ...result }, { startLevel, ...runStats(world) });
}
