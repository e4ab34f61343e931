import { NEVER, type Point, ZONE_SHAPES } from "../../src/motion/index.ts";
import { ADVICE_KINDS, AdviceState, type BossRoomState, EnemyState, ZoneState } from "../../src/schema/index.ts";

// Puts things straight into a state, to test its readers apart from the simulation.

type Fields<State> = { [Name in keyof State]?: State[Name] };
let lastId = 1000;

export function addAdvice(state: BossRoomState, kind: (typeof ADVICE_KINDS)[number], fields: Fields<AdviceState>) {
  const defaults = { seats: 0xff, on: 0, x: 0, y: 0, radius: 0, text: "", endTick: NEVER };
  const advice = Object.assign(new AdviceState(), defaults, { kind: ADVICE_KINDS.indexOf(kind) }, fields);
  state.advice.set(String(++lastId), advice);
  return advice;
}

/** Returns its id. It is of the catalogue's first kind of enemy. */
export function addBody(
  state: BossRoomState,
  side: "enemies" | "allies" | "neutrals",
  fields: Point & Fields<EnemyState>,
) {
  const course = { vx: 0, vy: 0, facing: 0, courseTickLow: state.tick & 0xff };
  const defaults = {
    kind: 0,
    rarity: 0,
    radius: 20,
    bar: -1,
    hp: 100,
    maxHp: 100,
    immune: false,
    cast: -1,
    castTick: 0,
  };
  state[side].set(String(++lastId), Object.assign(new EnemyState(), defaults, course, fields));
  return lastId;
}

/** A hostile zone that is live from now on, unless `fields` say otherwise. */
export function addZone(state: BossRoomState, shape: (typeof ZONE_SHAPES)[number], fields: Fields<ZoneState>) {
  const defaults = { mechanic: 0, seat: 0, advice: 0, follow: 0, x: 0, y: 0, angle: 0, reach: 0, span: 0, needs: 0 };
  const rest = { shape: ZONE_SHAPES.indexOf(shape), split: false, shownTick: 0, landTick: state.tick, endTick: NEVER };
  const zone = Object.assign(new ZoneState(), defaults, rest, fields);
  state.zones.set(String(++lastId), zone);
  return zone;
}
