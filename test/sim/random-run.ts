import { deepStrictEqual, strictEqual } from "node:assert";
import { readFile } from "node:fs/promises";
import { compileContent } from "../../src/content/compile.ts";
import { BUTTONS, type Controls, NO_CONTROLS } from "../../src/motion/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { fileSink } from "../../src/replay/sink.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { ReplayWriter } from "../../src/replay/writer.ts";
import { Run } from "../../src/run/run.ts";
import type { BossRoomState } from "../../src/schema/index.ts";
import { toControls } from "../../src/schema/input.ts";
import { type Command, loadPhysics, Simulation, type SimulationOptions } from "../../src/sim/index.ts";
import type { LevelStart } from "../../src/sim/level-start.ts";
import type { World } from "../../src/sim/world.ts";
import { indexCatalogue } from "../../src/sync/catalogue.ts";
import { playerStats, runStats } from "../../src/sync/run-stats.ts";
import { TrackedShip } from "../../src/sync/ships.ts";
import { predictShip, sceneAt } from "../../src/view/index.ts";
import { CLUTTERED_MAP } from "../support/maps.ts";
import { Wire } from "../sync/wire.ts";
import { Dice, type Fields, IDS } from "./random-expressions.ts";

await loadPhysics();

const MAX_TICKS = 330;
/** A run is stopped once it has moved this many things, so that a pack which floods the room takes no longer than others. */
const MAX_LOAD = 25_000;
const COMPARE_EVERY_TICKS = 16;

/** What a run came to do. */
export interface Reach {
  verbs: Set<string>;
  /** As `carrier-event`. */
  fired: string[];
  levelsResumed: number;
}

interface Recording {
  commands: (readonly Command[])[];
  hashes: string[];
  starts: LevelStart[];
  figures: unknown;
}

/** Plays a pack with ships that do anything, and throws if any guarantee of the rule language is broken. */
export async function playRandomly(data: Fields, seed: number, replayFile: string): Promise<Reach> {
  const content = compileContent({
    packs: [[{ file: "random.yaml", data }]],
    maps: [{ file: "test.tmx", map: CLUTTERED_MAP }],
  });
  const options = { content, seed: String(seed), mode: "boss" };
  const verbs = new Set<string>();
  const { recording, fired } = await playWatched(options, new Dice(`ships ${seed}`), replayFile, verbs);
  for (const start of [undefined, ...recording.starts]) playAgain(options, recording, start);
  const { status, message } = await verifyReplay(await openReplay(await readFile(replayFile)));
  strictEqual(status, "verified", message);
  return { verbs, fired, levelsResumed: recording.starts.length };
}

/** Traced, synced, decoded, drawn and recorded. */
async function playWatched(options: SimulationOptions, dice: Dice, replayFile: string, verbs: Set<string>) {
  const wire = new Wire();
  const client = wire.connect();
  const failures: unknown[] = [];
  const replay = new ReplayWriter(fileSink(replayFile), (error) => failures.push(error));
  const run = new Run(options, { state: wire.state, replay });
  const { simulation } = run;
  const { world } = simulation;
  const recording: Recording = { commands: [], hashes: [], starts: [], figures: undefined };
  const held = new Map<number, Controls>();
  simulation.trace((entry) => {
    if (entry.type === "effect" && entry.refusal === undefined) verbs.add(entry.verb);
  });
  try {
    for (let load = 0; !simulation.isFinished && world.tick < MAX_TICKS && load < MAX_LOAD; load += loadOf(world)) {
      actRandomly(run, dice, held);
      recording.commands.push(run.step());
      recording.hashes.push(simulation.hash());
      deepStrictEqual([...simulation.violations(), ...leftoversIn(world)], [], `at tick ${world.tick}`);
      const { levelStart } = simulation;
      if (levelStart?.tick === world.tick) recording.starts.push(JSON.parse(JSON.stringify(levelStart)));
      if (world.tick % 2 === 1) continue;
      run.sync();
      wire.patch();
      const own = predictShip(client, 2, [...held.values()]);
      const scene = sceneAt(client, world.tick + 1.5, { own });
      requireFreshShips(wire.state, world);
      if (world.tick % COMPARE_EVERY_TICKS !== 0) continue;
      deepStrictEqual(client.toJSON(), wire.state.toJSON());
      requireNoNaN({ state: client.toJSON(), scene });
    }
    recording.figures = figuresOf(world);
    requireNoNaN([recording.figures, run.decide(simulation.outcome ?? "aborted")]);
  } finally {
    run.dispose();
    await replay.drained();
  }
  deepStrictEqual(failures, []);
  return { recording, fired: [...world.awards.keys()] };
}

/** With nobody watching, from the first tick or from a level's start. */
function playAgain(options: SimulationOptions, { commands, hashes, figures }: Recording, start?: LevelStart): void {
  const simulation = new Simulation(options, start);
  const from = `from tick ${simulation.tick}`;
  try {
    while (simulation.tick < commands.length) {
      simulation.step(commands[simulation.tick]);
      strictEqual(simulation.hash(), hashes[simulation.tick - 1], `${from}, tick ${simulation.tick} differs`);
    }
    deepStrictEqual(figuresOf(simulation.world), figures);
  } finally {
    simulation.dispose();
  }
}

/** Seat 1 stays, so that the run is not abandoned. A player keeps one kind of ship, and may come back to any seat. */
function actRandomly(run: Run, dice: Dice, held: Map<number, Controls>): void {
  const isFirstTick = run.simulation.tick === 0;
  for (const seat of [1, 2, 3, 4]) {
    if (isFirstTick ? seat <= 2 : seat > 1 && dice.chance(0.01)) {
      const id = `player ${isFirstTick ? seat : dice.whole(2, 6)}`;
      const isSeated = run.participants.get(id)?.left === false;
      if (held.delete(seat)) run.leave(seat);
      else if (!isSeated) {
        run.join(seat, { id, name: id, ship: dice.pick(IDS.ships) });
        held.set(seat, NO_CONTROLS);
      }
    }
    if (held.has(seat) && dice.chance(0.2)) held.set(seat, randomControls(dice));
    const controls = held.get(seat);
    if (controls && dice.chance(0.95)) run.press(seat, controls);
    if (dice.chance(0.03)) speakRandomly(run, dice, seat);
  }
}

/** About half of it is declined. */
function speakRandomly(run: Run, dice: Dice, seat: number): void {
  const [who, much] = [dice.whole(0, 12), dice.pick([-0, 3, -1e7, Number.NaN])];
  const spot = { x: dice.between(-9000, 9000), y: dice.pick([0, 1e-300, 1e300]) };
  run.chooseUpgrade(seat, dice.pick(["keep", "mark"]));
  run.send(
    dice.pick([
      { seat, name: "ping", fields: dice.pick([{}, { at: spot }, { on: who, kind: "attack" }]) },
      { seat, name: "wave", fields: { who, spot, much } },
      { name: "word", fields: { who, much } },
      { name: "bell" },
    ]),
  );
}

function randomControls(dice: Dice): Controls {
  const buttons = BUTTONS.map((name) => [name, dice.chance(0.4)]);
  const sticks = { moveX: dice.between(-1, 1), moveY: dice.between(-1, 1), aim: dice.between(-3.14, 3.14) };
  const [aimDistance, ally] = [dice.pick([0, 1e-30, 200, 1e30, Number.NaN]), dice.pick([0, 1, 2, 12, -1, 1e30])];
  return toControls({ ...sticks, aimDistance, ally, ...Object.fromEntries(buttons) });
}

function loadOf({ enemies, liveBullets, zones, beams, cues, advice, script }: World): number {
  return (
    enemies.length + zones.length + beams.length + (liveBullets + cues.length + advice.length) / 4 + script.steps / 40
  );
}

/** Of a level that is over, once the next is about to start. */
function leftoversIn(world: World): string[] {
  if (world.levelStart?.tick !== world.tick) return [];
  const { script, ships } = world;
  const lists = {
    ...{ casts: world.casts, drags: world.drags, cues: world.cues, zones: world.zones, volleys: world.volleys },
    variables: [script, ...ships].filter(({ variables }) => variables),
    meters: [script, ...ships].flatMap(({ meters }) => meters).filter(({ outlastsLevel }) => !outlastsLevel),
    statuses: ships.flatMap(({ statuses }) => statuses).filter(({ kind }) => kind.lasts !== "run"),
    listeners: [
      ...script.listeners.values(),
      script.timers,
      script.watchers,
      ...ships.map(({ listeners }) => listeners),
    ]
      .flat()
      .filter(({ carrier }) => !carrier.outlastsLevel),
    "turned or carried ships": ships.filter(({ side, attachment }) => side !== "party" || attachment),
  };
  return Object.entries(lists).flatMap(([name, { length }]) => (length > 0 ? `${length} ${name} are left over` : []));
}

/** What a slot says of its last cast, combo or preview, and a ship of its last drive, is left as it was. */
const LEFT_OVER = ["cast", "releaseTick", "endTick", "angle", "x", "y", "combo", "reach", "span", "driveX", "driveY"];

/** Sync skips what it takes to be unchanged. A copy that is made anew skips nothing. */
function requireFreshShips(state: BossRoomState, world: World): void {
  const compare = (kept: Fields, fresh: Fields): void => {
    for (const key of Object.keys({ ...kept, ...fresh })) {
      if (key === "slots" || (LEFT_OVER.includes(key) && (!(key in fresh) || key.startsWith("drive")))) continue;
      deepStrictEqual([key, kept[key] || 0], [key, fresh[key] || 0]);
    }
  };
  for (const ship of world.ships.filter(({ present }) => present)) {
    const tracked = new TrackedShip(ship, world, indexCatalogue(world.content));
    tracked.update();
    const [kept, fresh] = [state.ships.get(String(ship.id))?.toJSON(), tracked.copy.toJSON()];
    compare({ ...kept }, fresh);
    strictEqual(kept?.slots.length, fresh.slots.length);
    for (const [at, slot] of fresh.slots.entries()) compare({ ...kept?.slots[at] }, slot);
  }
}

function figuresOf(world: World): unknown {
  const players = [...world.players.keys()].map((player) => playerStats(world, player));
  return { ...runStats(world), players, outcome: world.outcome, skipped: world.skipped };
}

function requireNoNaN(value: unknown): void {
  JSON.stringify(value, (key, part) => {
    if (Number.isNaN(part)) throw new Error(`${key} is NaN`);
    return part;
  });
}
