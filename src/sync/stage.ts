import type { Door } from "../motion/index.ts";
import {
  type ArenaState,
  BarState,
  type BossState,
  DoorState,
  type LevelState,
  type MapState,
  OBSTACLE_KINDS,
  ObstacleState,
  WallState,
} from "../schema/index.ts";
import { isBossLevel } from "../sim/definitions/content.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import type { Encounter } from "../sim/encounter/encounter.ts";
import { healthOf } from "../sim/encounter/health.ts";
import type { ActiveMap } from "../sim/maps/active-map.ts";
import type { Arena, LevelProgress, TerrainPiece } from "../sim/world.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";

const MAX_UINT32 = 0xffffffff;

/** Rounds up, so that only the dead show 0. */
export function wholeHealth(value: number): number {
  return Math.min(MAX_UINT32, Math.ceil(value));
}

export function trackObstacle(piece: TerrainPiece): Tracked<ObstacleState> {
  const { kind, x, y, radius, driftX, driftY, driftTicks, maxHp } = piece;
  // Rounding can give -0, which the wire does not carry.
  const place = { x: x | 0, y: y | 0, driftX: driftX | 0, driftY: driftY | 0, driftTicks };
  const copy = new ObstacleState().assign({ kind: OBSTACLE_KINDS.indexOf(kind), radius, ...place });
  if (piece.body) copy.body = piece.body.id;
  const update = (): void => {
    copy.healthPercent = Number.isFinite(maxHp) ? Math.ceil((100 * piece.hp) / maxHp) : 100;
  };
  return { copy, update };
}

export function copyArena(copy: ArenaState, arena: Arena | undefined): void {
  const isNew = arena && (copy.state === "none" || copy.startTick !== arena.startTick);
  if ((isNew || !arena) && copy.walls.length > 0) copy.walls.clear();
  copy.state = arena?.state ?? "none";
  if (!arena || !(isNew || arena.state === "closing" || copy.lockTick !== arena.lockTick)) return;
  const { shape, x, y, halfWidth, halfHeight, startScale, startTick, lockTick } = arena;
  copy.assign({ shape, x, y, halfWidth, halfHeight, startScale, startTick, lockTick });
  if (isNew) for (const wall of arena.walls) copy.walls.push(new WallState(wall));
}

export function copyMap(copy: MapState, map: ActiveMap | undefined, index: CatalogueIndex): void {
  const kind = map ? index.of(map.kind) : -1;
  if (!map && copy.kind === kind) return;
  copy.kind = kind;
  const doors = map?.doors ?? [];
  while (copy.doors.length > doors.length) copy.doors.pop();
  while (copy.doors.length < doors.length) copy.doors.push(new DoorState());
  copy.doors.forEach((door, at) => {
    ({ open: door.open, changeTick: door.changeTick } = doors[at] as Door);
  });
}

export function copyLevel(copy: LevelState, { level, number, startTick, nextLevelTick }: LevelProgress): void {
  copy.number = number;
  copy.kind = level.kind;
  copy.startTick = startTick;
  copy.endTick =
    nextLevelTick ??
    (isBossLevel(level) || !Number.isFinite(level.durationTicks) ? 0 : startTick + level.durationTicks);
  copy.cleared = nextLevelTick !== undefined;
}

/** Returns what keeps the copy current. Between two phases, only the bars change. */
export function trackBoss(copy: BossState, index: CatalogueIndex): (encounter: Encounter | undefined) => void {
  let sent: { encounter: Encounter | undefined; current: Encounter["current"] } | undefined;
  let bars: BarState[] = [];
  return (encounter) => {
    const ids = encounter ? barIdsOf(encounter.boss) : [];
    const current = encounter?.current;
    if (!sent || sent.encounter !== encounter || sent.current !== current) {
      sent = { encounter, current };
      copy.kind = encounter ? index.of(encounter.boss) : -1;
      copy.phase = current?.phase.id ?? "";
      copy.phaseName = current?.phase.name ?? "";
      copy.phaseTick = current?.startTick ?? 0;
      while (copy.bars.length > ids.length) copy.bars.pop();
      while (copy.bars.length < ids.length) copy.bars.push(new BarState());
      bars = [...copy.bars];
    }
    if (encounter) for (const [at, id] of ids.entries()) copyBar(bars[at] as BarState, encounter, id, ids.length);
  };
}

const barIds = new WeakMap<Boss, string[]>();

export function barIdsOf(boss: Boss): string[] {
  const ids = barIds.get(boss) ?? [...new Set(boss.bodies.map(({ bar }) => bar))];
  barIds.set(boss, ids);
  return ids;
}

function copyBar(copy: BarState, encounter: Encounter, id: string, barCount: number): void {
  const sharers = encounter.bodies.filter(({ plan }) => plan.bar === id);
  const { hp, maxHp } = healthOf(sharers);
  copy.name = barCount > 1 && sharers[0] ? sharers[0].enemy.kind.name : encounter.boss.name;
  copy.hp = wholeHealth(hp);
  copy.maxHp = wholeHealth(maxHp);
}
