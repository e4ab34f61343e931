import { type Door, type Point, Terrain } from "../motion/index.ts";
import type { AbilitySlot, PlayerRecord, Ship, Source, Status } from "./bodies.ts";
import { addStatus } from "./combat/statuses.ts";
import { lookUp } from "./definitions/content.ts";
import { activate } from "./maps/entering.ts";
import { Physics } from "./physics.ts";
import { createRandomStreams, type RandomState, saveRandomStreams } from "./random.ts";
import { carry, type TriggerMemory } from "./script/listeners.ts";
import type { Meter } from "./script/meters.ts";
import type { Carrier } from "./script/scope.ts";
import { scriptShip, stageCarrier } from "./script/stages.ts";
import { type Loadout, outfit } from "./ships/loadout.ts";
import { launch } from "./ships/seats.ts";
import { addTerrain } from "./terrain.ts";
import type { BossRecord, TerrainPiece, World } from "./world.ts";

/** All that crosses from one level to the next, as JSON. Its shape belongs to the rules version that wrote it. @opaque */
export interface LevelStart {
  /** The last tick before the level. */
  tick: number;
  nextId: number;
  levelsWon: number;
  lastStartTick: number;
  partySize: number;
  random: RandomState;
  terrain: Omit<TerrainPiece, "hp" | "maxHp">[];
  map?: { id: string; doors: Door[]; entry: Point };
  bosses: BossRecord[];
  awards: Tally;
  skipped: World["skipped"];
  players: (Omit<PlayerRecord, "damageTaken" | "awards"> & { damageTaken: Tally; awards: Tally })[];
  ships: SavedShip[];
  meters: SavedMeter[];
  triggers: TriggerMemory[];
}

type Tally = [string, number][];
/** `kind` is a place in `lastingMeters`. */
type SavedMeter = Pick<Meter, "min" | "max" | "value" | "tick" | "perSecond"> & { kind: number };

const SHIP_FIELDS = [
  ...["present", "alive", "leftTick", "spawnTick", "creditAtArrival", "x", "y", "fromX", "fromY", "vx", "vy", "facing"],
  ...["hp", "shield", "shieldRechargeTick", "invulnerableUntilTick", "dashEndTick", "dashReadyTick", "fireReadyTick"],
  ...["reviveProgressTicks", "controls", "lastInput", "silentTicks", "waitedTicks", "dashDelayTicks", "granted"],
] as const;

interface SavedShip {
  seat: number;
  player: string;
  kind: string;
  loadout: Loadout | undefined;
  fields: Pick<Ship, (typeof SHIP_FIELDS)[number]>;
  slots: Pick<AbilitySlot, "readyTick" | "cooldownTicks" | "charges">[];
  statuses: SavedStatus[];
  meters: SavedMeter[];
  triggers: TriggerMemory[];
}

interface SavedStatus extends Pick<Status, "stacks" | "endTick" | "shieldLeft">, Pick<Source, "side" | "power"> {
  id: string;
  /** The ship that applied it, if one did. */
  seat: number | undefined;
  triggers: TriggerMemory[];
}

/** Call it after the teardown. */
export function saveLevelStart(world: World): LevelStart {
  const { tick, nextId, progress, partySize, bosses, skipped, script, map } = world;
  const start: LevelStart = {
    ...{ tick, nextId, partySize, bosses, skipped },
    levelsWon: progress?.number ?? 0,
    lastStartTick: progress?.startTick ?? 0,
    random: saveRandomStreams(world.random),
    terrain: world.terrain.all.map(({ hp: _hp, maxHp: _maxHp, ...piece }) => piece),
    ...(map && { map: { id: map.kind.id, doors: map.doors, entry: map.entry } }),
    awards: [...world.awards],
    players: Array.from(world.players.values(), (record) => ({
      ...record,
      damageTaken: [...record.damageTaken],
      awards: [...record.awards],
    })),
    ships: world.ships.map((ship) => saveShip(world, ship)),
    meters: saveMeters(world, script.meters),
    triggers: memoriesOf(script.run),
  };
  return JSON.parse(JSON.stringify(start));
}

/** Ships and terrain that the world already has stay the same objects, so that sync sends none of them again. */
export function restoreLevelStart(world: World, saved: LevelStart): void {
  const start: LevelStart = JSON.parse(JSON.stringify(saved));
  const { tick, nextId, partySize, bosses, levelsWon: number, lastStartTick: startTick } = start;
  const level = world.run.levels[number - 1];
  if (!level || number >= world.run.levels.length) throw new RangeError(`This run has no level ${number + 1}.`);
  world.physics.free();
  Object.assign(world, { tick, partySize, bosses, levelStart: saved, physics: new Physics(), meters: [] });
  Object.assign(world.skipped, start.skipped);
  world.progress = { level, number, startTick, nextLevelTick: tick + 1, isConceded: false };
  world.awards = new Map(start.awards);
  world.players = new Map(
    start.players.map((record) => [
      record.player,
      { ...record, damageTaken: new Map(record.damageTaken), awards: new Map(record.awards) },
    ]),
  );
  restoreTerrain(world, start);
  const { map } = start;
  world.map = map && activate(world, lookUp(world.content.maps, map.id, "map"), map.entry, map.doors);
  Object.assign(world.script, { timers: [], watchers: [], isHeard: world.script.observer !== undefined, steps: 0 });
  world.script.listeners.clear();
  restoreShips(world, start.ships);
  world.script.run = carry(world, stageCarrier(world, "run"), world.run.triggers);
  recall(world.script.run, start.triggers);

  // Last, since setting triggers up may have drawn numbers and taken ids.
  world.random = createRandomStreams(world.options.seed, start.random);
  Object.assign(world, { nextId, meters: [] });
  world.script.meters = restoreMeters(world, undefined, start.meters);
  for (const [index, ship] of world.ships.entries())
    ship.meters = restoreMeters(world, ship, start.ships[index]?.meters ?? []);
}

function saveShip(world: World, ship: Ship): SavedShip {
  return {
    seat: ship.id,
    player: ship.record.player,
    kind: ship.kind.id,
    loadout: ship.loadout,
    fields: Object.fromEntries(SHIP_FIELDS.map((field) => [field, ship[field]])) as SavedShip["fields"],
    slots: ship.abilities.map(({ readyTick, cooldownTicks, charges }) => ({ readyTick, cooldownTicks, charges })),
    statuses: ship.statuses.map(({ kind, source: { side, power, body }, stacks, endTick, shieldLeft, carrier }) => {
      return { id: kind.id, side, power, seat: body?.id, stacks, endTick, shieldLeft, triggers: memoriesOf(carrier) };
    }),
    meters: saveMeters(world, ship.meters),
    triggers: memoriesOf(ship.contact.carrier),
  };
}

function restoreShips(world: World, saved: readonly SavedShip[]): void {
  const known = world.ships.splice(0);
  for (const { seat, player, kind, loadout, fields, slots } of saved) {
    const fitted = outfit(lookUp(world.content.ships, kind, "ship"), loadout);
    const built = launch(world, seat, fitted, lookUp(world.players, player, "player"));
    const ship = Object.assign(known.find(({ id }) => id === seat) ?? built, built, fields, { loadout });
    world.ships.splice(-1, 1, ship);
    for (const [index, slot] of ship.abilities.entries()) Object.assign(slot, slots[index]);
    if (ship.present) world.physics.addBody(ship, "ship");
  }
  for (const [index, ship] of world.ships.entries()) {
    const { triggers, statuses, fields } = saved[index] as SavedShip;
    scriptShip(world, ship);
    recall(ship.contact.carrier, triggers);
    for (const { id, side, power, seat, triggers: memories, ...figures } of statuses) {
      const source = { cause: `status:${id}`, side, power, body: world.ships.find((other) => other.id === seat) };
      const status: Status = {
        kind: lookUp(world.content.statuses, id, "status"),
        source,
        carrier: undefined,
        ...figures,
      };
      addStatus(world, ship, status);
      recall(status.carrier, memories);
    }
    // It was saved with what its statuses make of it.
    ship.hp = fields.hp;
  }
}

function restoreTerrain(world: World, { terrain }: LevelStart): void {
  const known = new Map(world.terrain.all.map((piece) => [piece.id, piece]));
  const whole = { hp: Number.POSITIVE_INFINITY, maxHp: Number.POSITIVE_INFINITY };
  world.terrain = new Terrain([]);
  addTerrain(
    world,
    terrain.map((piece) => Object.assign(known.get(piece.id) ?? { ...piece, ...whole }, piece)),
  );
}

function lastingMeters({ run, content }: World): Meter["kind"][] {
  return [run, ...content.ships.values()].flatMap(({ meters }) => meters);
}

function saveMeters(world: World, meters: readonly Meter[]): SavedMeter[] {
  const kinds = lastingMeters(world);
  return meters.map(({ kind, min, max, value, tick, perSecond }) => ({
    kind: kinds.indexOf(kind),
    min,
    max,
    value,
    tick,
    perSecond,
  }));
}

function restoreMeters(world: World, on: Ship | undefined, saved: readonly SavedMeter[]): Meter[] {
  const kinds = lastingMeters(world);
  const meters = saved.map((course): Meter => {
    const kind = kinds[course.kind] as Meter["kind"];
    return {
      ...course,
      id: world.nextId++,
      kind,
      on,
      outlastsLevel: true,
      byBody: kind.perBody ? new Map() : undefined,
    };
  });
  world.meters.push(...meters.filter(({ kind }) => kind.shown));
  return meters;
}

function memoriesOf(carrier: Carrier | undefined): TriggerMemory[] {
  return carrier?.listeners.map(({ memory }) => memory) ?? [];
}

function recall(carrier: Carrier | undefined, memories: readonly TriggerMemory[]): void {
  for (const [index, listener] of carrier?.listeners.entries() ?? [])
    listener.memory = memories[index] ?? listener.memory;
}
