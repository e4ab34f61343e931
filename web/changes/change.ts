import type {
  BeamView,
  BulletView,
  CueView,
  EnemyView,
  MechanicKind,
  ObstacleView,
  Point,
  ShipView,
  StatusKind,
  ZoneView,
} from "../../src/client/index.ts";

/**
 * What happened between two scenes. Effects and sounds come from these alone, so a replay has those of a live fight.
 */
export type Change =
  | { type: "enemySpawned"; enemy: EnemyView }
  /** A pick-up that is taken, or a turret whose time is up, has no death. */
  | { type: "enemyRemoved"; enemy: EnemyView; isDeath: boolean }
  | { type: "enemyHurt"; enemy: EnemyView; amount: number }
  | { type: "enemyCast"; enemy: EnemyView; ability: MechanicKind }
  | { type: "shipHurt" | "shipHealed"; ship: ShipView; amount: number }
  | { type: "shipSpawned" | "shipDowned" | "shipRevived" | "shipDashed" | "upgradeTaken"; ship: ShipView }
  /** `shipCast` is the start of any cast. `abilityUsed` is a tap that has spent a charge. */
  | { type: "shipCast" | "abilityUsed"; ship: ShipView; ability: MechanicKind }
  | { type: "shipBlinked"; ship: ShipView; from: Point }
  | { type: "statusGained"; body: ShipView | EnemyView; status: StatusKind }
  /** With the first of its bullets. */
  | { type: "volleyFired"; bullet: BulletView }
  | { type: "bulletHit"; bullet: BulletView }
  | { type: "zoneLanded"; zone: ZoneView }
  | { type: "beamLanded"; beam: BeamView }
  | { type: "pillarFell"; pillar: ObstacleView }
  | { type: "cueShown"; cue: CueView }
  | { type: "levelStarted" | "levelCleared" | "phaseStarted" | "runEnded" | "doorMoved" | "pinged" };

/** Pairs the items of two lists as `[before, after]`, by id. A predicted zone has no id yet, but keeps its `key`. */
export function matched<T extends { id: number | string; key?: string | undefined }>(
  before: readonly T[],
  after: readonly T[],
): [T | undefined, T | undefined][] {
  const pairs = new Map<number | string, [T | undefined, T | undefined]>();
  for (const item of before) pairs.set(item.key ?? item.id, [item, undefined]);
  for (const item of after) pairs.set(item.key ?? item.id, [pairs.get(item.key ?? item.id)?.[0], item]);
  return [...pairs.values()];
}
