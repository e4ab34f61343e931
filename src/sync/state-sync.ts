import type { Terrain } from "../motion/index.ts";
import type {
  AdviceState,
  BeamState,
  BossRoomState,
  CueState,
  EnemyState,
  MeterState,
  ObstacleState,
  PingState,
  RoomPhase,
  ShipState,
  VolleyState,
  ZoneState,
} from "../schema/index.ts";
import type { Beam } from "../sim/attacks/beams.ts";
import type { Cue } from "../sim/attacks/cues.ts";
import type { Volley } from "../sim/attacks/volleys.ts";
import type { Zone } from "../sim/attacks/zones.ts";
import type { Enemy, Ship } from "../sim/bodies.ts";
import type { Ping } from "../sim/messages.ts";
import type { Advice } from "../sim/script/advice.ts";
import type { Meter } from "../sim/script/meters.ts";
import { presentShips } from "../sim/ships/party.ts";
import type { TerrainPiece, World } from "../sim/world.ts";
import { TrackedVolley, trackBeam, trackCue, trackZone } from "./attacks.ts";
import { buildCatalogue, type CatalogueIndex, watchIndex } from "./catalogue.ts";
import { TrackedEnemy } from "./enemies.ts";
import { trackPing } from "./kit.ts";
import { Mirror } from "./mirror.ts";
import { trackAdvice, trackMeter } from "./script.ts";
import { TrackedShip } from "./ships.ts";
import { copyArena, copyLevel, copyMap, trackBoss, trackObstacle } from "./stage.ts";

/**
 * Copies one run into a state. Every value is rounded here as the wire will round it, so what the server's state
 * holds is exactly what a client decodes.
 */
export class StateSync {
  /** Every definition that it has made the state point at, in order. The list only grows. */
  readonly shown: object[] = [];
  readonly #world: World;
  readonly #state: BossRoomState;
  readonly #index: CatalogueIndex;
  readonly #copyBoss: ReturnType<typeof trackBoss>;
  readonly #terrain: Mirror<TerrainPiece, ObstacleState>;
  readonly #ships: Mirror<Ship, ShipState>;
  readonly #enemies: Mirror<Enemy, EnemyState>;
  readonly #volleys: Mirror<Volley, VolleyState>;
  readonly #beams: Mirror<Beam, BeamState>;
  readonly #zones: Mirror<Zone, ZoneState>;
  readonly #cues: Mirror<Cue, CueState>;
  readonly #allies: Mirror<Enemy, EnemyState>;
  readonly #neutrals: Mirror<Enemy, EnemyState>;
  readonly #meters: Mirror<Meter, MeterState>;
  readonly #advice: Mirror<Advice, AdviceState>;
  readonly #pings: Mirror<Ping, PingState>;
  #copiedTerrain: Terrain | undefined;
  #pillars: TerrainPiece[] = [];

  constructor(world: World, state: BossRoomState) {
    const index = watchIndex(world.content, this.shown);
    if (state.catalogue.hash !== world.content.hash) state.catalogue = buildCatalogue(world.content);
    state.run++;
    state.level.mode = [...world.content.runs.values()].indexOf(world.run);
    this.#world = world;
    this.#state = state;
    this.#index = index;
    this.#copyBoss = trackBoss(state.boss, index);
    this.#terrain = new Mirror(state.terrain, trackObstacle);
    this.#ships = new Mirror(state.ships, (ship) => new TrackedShip(ship, world, index));
    this.#enemies = new Mirror(state.enemies, (enemy) => new TrackedEnemy(enemy, world, index));
    this.#volleys = new Mirror(state.volleys, (volley) => new TrackedVolley(volley, index));
    this.#beams = new Mirror(state.beams, (beam) => trackBeam(beam, index));
    this.#zones = new Mirror(state.zones, (zone) => trackZone(zone, index));
    this.#cues = new Mirror(state.cues, (cue) => trackCue(cue, index));
    this.#allies = new Mirror(state.allies, (body) => new TrackedEnemy(body, world, index));
    this.#neutrals = new Mirror(state.neutrals, (body) => new TrackedEnemy(body, world, index));
    this.#meters = new Mirror(state.meters, (meter) => trackMeter(meter, index));
    this.#advice = new Mirror(state.advice, trackAdvice);
    this.#pings = new Mirror(state.pings, trackPing);
  }

  copy(): void {
    const world = this.#world;
    const state = this.#state;
    state.tick = world.tick;
    state.phase = phaseOf(world);
    if (world.progress) copyLevel(state.level, world.progress);
    copyArena(state.arena, world.arena);
    copyMap(state.map, world.map, this.#index);
    this.#copyBoss(world.encounter);
    this.#copyTerrain();
    this.#ships.copy(presentShips(world));
    this.#copyEnemies();
    this.#volleys.copy(world.volleys);
    this.#beams.copy(world.beams);
    this.#zones.copy(world.zones);
    this.#cues.copy(world.cues);
    this.#meters.copy(world.meters);
    this.#advice.copy(world.advice);
    this.#pings.copy(world.pings);
  }

  /** Empties the state of this run. Reads nothing of the world, so it is safe after a fault. */
  clear(): void {
    for (const mirror of [
      this.#terrain,
      this.#ships,
      this.#enemies,
      this.#volleys,
      this.#beams,
      this.#zones,
      this.#cues,
      this.#allies,
      this.#neutrals,
      this.#meters,
      this.#advice,
      this.#pings,
    ]) {
      mirror.clear();
    }
    this.#state.terrainRevision++;
    copyArena(this.#state.arena, undefined);
    copyMap(this.#state.map, undefined, this.#index);
    this.#copyBoss(undefined);
  }

  #copyEnemies(): void {
    const { enemies, mixedSides } = this.#world;
    const on = (side: Enemy["side"]): Enemy[] => (mixedSides ? enemies.filter((body) => body.side === side) : []);
    this.#enemies.copy(mixedSides ? on("hostile") : enemies);
    this.#allies.copy(on("party"));
    this.#neutrals.copy(on("neutral"));
  }

  // There are hundreds of rocks and they never change, so only pillars are looked at on every patch.
  #copyTerrain(): void {
    const { terrain } = this.#world;
    if (terrain !== this.#copiedTerrain) {
      this.#copiedTerrain = terrain;
      this.#pillars = terrain.all.filter(({ kind }) => kind === "pillar");
      this.#terrain.copy(terrain.all);
      this.#state.terrainRevision++;
    }
    for (const pillar of this.#pillars) this.#terrain.refresh(pillar);
  }
}

function phaseOf({ outcome }: World): RoomPhase {
  if (!outcome) return "playing";
  return outcome === "victory" ? "victory" : "defeat";
}
