export type { Box, Button, Controls, Point } from "../motion/index.ts";
export {
  angleTo,
  atan2,
  cos,
  distance,
  exp,
  fan,
  log,
  magnitude,
  NO_CONTROLS,
  pointAt,
  SECONDS_PER_TICK,
  sin,
  TICKS_PER_SECOND,
} from "../motion/index.ts";
export { AxisSpawnPlacer, type SpawnCursor, type SpawnPlacer } from "./arena/axis-placer.ts";
export { type BossArena, createBossArena, type Footprint } from "./arena/boss-arena.ts";
export {
  SEALED_ARENA_HALF_SIZE,
  SEALED_ARENA_WALL_THICKNESS,
  sealedArenaWalls,
  type Wall,
} from "./arena/sealed-walls.ts";
export type { Rarity } from "./definitions/bodies.ts";
export type { BulletKind, Hit, Preview, Scaled, Selector } from "./definitions/combat.ts";
export type { Content } from "./definitions/content.ts";
export type { Condition, Effects, Origin, Trigger } from "./definitions/script.ts";
export { type RolledAffix, rollEliteAffixes, WORLD_ELITE_AFFIX_POOL } from "./enemies/elite-roll.ts";
export type { PoolName } from "./expressions/pools.ts";
export type { LevelStart } from "./level-start.ts";
export { MIN_WARNING_TICKS } from "./limits.ts";
export type { BodyChange, HeldStatus, PushOrder } from "./mechanics/body-control.ts";
export type {
  CastContext,
  EffectContext,
  HookContext,
  Mechanic,
  Next,
  SteerContext,
  Steering,
} from "./mechanics/define.ts";
export { defineAbility, defineAffix, defineBehaviour, defineEffect } from "./mechanics/define.ts";
export type { BeamOrder, Body, CueOrder, Fight, Side, VolleyOrder, ZoneAdvice, ZoneOrder } from "./mechanics/fight.ts";
export type { MapControl } from "./mechanics/map-control.ts";
export type { Params } from "./mechanics/params.ts";
export type { AdviceKind, AdviceOrder, CastOptions, ClearFilter, MeterPlace } from "./mechanics/script-control.ts";
export { loadPhysics } from "./physics.ts";
export type { Rng } from "./random.ts";
export type { EventName, FightEvent, HitKind } from "./script/events.ts";
export type { Cut, TraceEntry } from "./script/trace.ts";
export type { Area, Value, ValueType } from "./script/values.ts";
export { Simulation } from "./simulation.ts";
export type { Command } from "./step.ts";
export type { Outcome, SimulationOptions } from "./world.ts";
