import { StateEncoder } from "../../colyseus/state-encoder.ts";
import { type Point, SECONDS_PER_TICK, TICKS_PER_SECOND } from "../../motion/index.ts";
import type { Run } from "../../run/run.ts";
import { BUSY_CLASSES } from "../../schema/busy-classes.ts";
import { TICKS_PER_PATCH } from "../../schema/index.ts";
import { healthOf } from "../../sim/encounter/health.ts";
import type { ActiveMap } from "../../sim/maps/active-map.ts";
import type { Command } from "../../sim/step.ts";
import type { Arena, World } from "../../sim/world.ts";
import { quantile, sum } from "../../statistics.ts";
import type { FightStats } from "../fight.ts";

/** The WebSocket header, the opcode, and the time and input count that Colyseus puts before each patch. */
export const FRAMING_BYTES = 4 + 1 + 8;

/** Collects one fight's figures as it is played. */
export class StatsCollector {
  readonly #run: Run;
  readonly #world: World;
  readonly #encoder: StateEncoder;
  readonly #peak = { enemies: 0, bullets: 0, markings: 0 };
  readonly #bossHealth: number[] = [];
  readonly #patchBytes: number[] = [];
  readonly #tickMicroseconds: number[] = [];
  #unpatchedMs = 0;
  #arena: Arena | undefined;
  #room: Room | undefined;

  constructor(run: Run) {
    this.#run = run;
    this.#world = run.simulation.world;
    this.#encoder = new StateEncoder(run.state, BUSY_CLASSES);
  }

  /** Does and times a room's work for one tick, less its bots' thinking. */
  step(): { commands: readonly Command[]; hasPatch: boolean } {
    const startMs = performance.now();
    const commands = this.#run.step();
    const hasPatch = this.#world.tick % TICKS_PER_PATCH === 0;
    if (hasPatch) this.#run.sync();
    const bytes = hasPatch ? this.#encoder.encodeChanges().length : 0;
    if (hasPatch) this.#encoder.discardChanges();
    this.#unpatchedMs += performance.now() - startMs;
    // The first patch holds the catalogue and the terrain, which a client gets once.
    if (hasPatch && this.#world.tick > TICKS_PER_PATCH && !this.#world.outcome) {
      this.#patchBytes.push(bytes + FRAMING_BYTES);
      this.#tickMicroseconds.push((1000 * this.#unpatchedMs) / TICKS_PER_PATCH);
    }
    if (hasPatch) this.#unpatchedMs = 0;
    this.#sample();
    return { commands, hasPatch };
  }

  /** For work within a step that a room would not do. */
  leaveOut(work: () => void): void {
    const startMs = performance.now();
    work();
    this.#unpatchedMs -= performance.now() - startMs;
  }

  read(): Omit<FightStats, "coverage"> {
    const { outcome, endTick, tick, players } = this.#world;
    const arena = this.#arena;
    const startTick = arena?.startTick ?? 1;
    const centre = this.#room?.centre ?? arena ?? { x: 0, y: 0 };
    const damageByCause = new Map<string, number>();
    for (const { damageTaken } of players.values()) {
      for (const [cause, damage] of damageTaken) damageByCause.set(cause, (damageByCause.get(cause) ?? 0) + damage);
    }
    const downs = [...players.values()].flatMap((record) => record.downs).filter((down) => down.tick >= startTick);
    const patchSeconds = Math.max(1, this.#patchBytes.length) * TICKS_PER_PATCH * SECONDS_PER_TICK;
    const tickCost = (share: number): number => quantile(this.#tickMicroseconds, share) || 0;
    return {
      outcome: outcome === "victory" || outcome === "defeat" ? outcome : "undecided",
      seconds: ((endTick ?? tick) - startTick + 1) * SECONDS_PER_TICK,
      damageByCause,
      deaths: downs.map(({ cause, x, y }) => ({ cause, x: Math.round(x - centre.x), y: Math.round(y - centre.y) })),
      arena:
        this.#room?.outline ??
        (arena && { shape: arena.shape, halfWidth: arena.halfWidth, halfHeight: arena.halfHeight }),
      bossHealth: outcome === "victory" ? [...this.#bossHealth, 0] : this.#bossHealth,
      peak: this.#peak,
      tickMicroseconds: { median: tickCost(0.5), p99: tickCost(0.99) },
      bytesPerSecond: sum(this.#patchBytes) / patchSeconds,
    };
  }

  #sample(): void {
    const { tick, arena, encounter, enemies, liveBullets, zones, beams, map } = this.#world;
    const peak = this.#peak;
    peak.enemies = Math.max(peak.enemies, enemies.length);
    peak.bullets = Math.max(peak.bullets, liveBullets);
    peak.markings = Math.max(peak.markings, zones.length + beams.length);
    if (!encounter) return;
    if (arena !== this.#arena) {
      this.#bossHealth.length = 0;
      this.#room = map && roomOf(map);
    }
    this.#arena = arena;
    if ((tick - encounter.startTick) % TICKS_PER_SECOND !== 0) return;
    const { hp, maxHp } = healthOf(encounter.bodies);
    this.#bossHealth.push(hp / maxHp);
  }
}

/** The boss's room in a map. */
interface Room {
  centre: Point;
  outline: FightStats["arena"];
}

function roomOf({ footprint: { cx, cy, targetW, targetH }, layout }: ActiveMap): Room {
  const walls = layout.walls
    .near(cx, cy, Math.max(targetW, targetH) / 2)
    .map(({ x1, y1, x2, y2 }) => [x1 - cx, y1 - cy, x2 - cx, y2 - cy].map(Math.round));
  return {
    centre: { x: cx, y: cy },
    outline: { shape: "rect", halfWidth: targetW / 2, halfHeight: targetH / 2, walls },
  };
}
