import { type Bounds, boundsAt, type Obstacle, OPEN_WORLD, obstacleAt, Terrain } from "../motion/index.ts";
import { type ArenaState, type BossRoomState, OBSTACLE_KINDS, type ObstacleState } from "../schema/index.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import type { BossView, LevelView, ObstacleView } from "./scene.ts";

export interface KnownObstacle extends Obstacle {
  id: number;
  kind: ObstacleView["kind"];
  body: number | undefined;
  state: ObstacleState;
}

const terrains = new WeakMap<BossRoomState, { revision: number; terrain: Terrain<KnownObstacle> }>();

/** Indexed again only when an obstacle has come or gone. */
export function terrainOf(state: BossRoomState): Terrain<KnownObstacle> {
  const known = terrains.get(state);
  if (known?.revision === state.terrainRevision) return known.terrain;
  const obstacles = Array.from(state.terrain, ([id, obstacle]): KnownObstacle => {
    const { x, y, radius, driftX, driftY, driftTicks, body } = obstacle;
    const kind = entryAt(OBSTACLE_KINDS, obstacle.kind);
    return { id: Number(id), kind, x, y, radius, driftX, driftY, driftTicks, body, state: obstacle };
  });
  const terrain = new Terrain(obstacles.sort((a, b) => a.id - b.id));
  terrains.set(state, { revision: state.terrainRevision, terrain });
  return terrain;
}

export function boundsOf(arena: ArenaState, tick: number): Bounds {
  if (arena.state === "none") return OPEN_WORLD;
  const { x, y, halfWidth, halfHeight, startScale, startTick, lockTick } = arena;
  const shape = arena.shape === "circle" ? "circle" : "rect";
  return boundsAt({ shape, x, y, halfWidth, halfHeight, startScale, startTick, lockTick }, tick);
}

export function viewObstacles(state: BossRoomState, tick: number): ObstacleView[] {
  return terrainOf(state).all.map((obstacle) => {
    const { id, kind, radius, body } = obstacle;
    const { x, y } = obstacleAt(obstacle, tick);
    return { id, kind, x, y, radius, health: kind === "pillar" ? obstacle.state.healthPercent / 100 : 1, body };
  });
}

export function viewLevel({ level }: BossRoomState, kinds: Kinds, tick: number): LevelView {
  const { number, kind, cleared, startTick, endTick } = level;
  const mode = level.mode === undefined ? undefined : kinds.modes[level.mode];
  return {
    number,
    kind,
    cleared,
    ticksLeft: endTick === 0 ? undefined : Math.max(0, endTick - tick),
    ticksPlayed: Math.max(0, tick - startTick),
    mode,
    count: mode?.levels.length,
    name: mode?.levelNames?.[number - 1] || undefined,
    goal: mode?.levelGoals?.[number - 1] || undefined,
  };
}

export function viewBoss({ boss }: BossRoomState, kinds: Kinds): BossView | undefined {
  if (boss.kind < 0) return undefined;
  const bars = Array.from(boss.bars, ({ name, hp, maxHp }) => ({ name, hp, maxHp }));
  return { kind: entryAt(kinds.bosses, boss.kind), phase: boss.phase, phaseName: boss.phaseName, bars };
}
