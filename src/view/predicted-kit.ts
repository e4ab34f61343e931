import {
  type Aim,
  aimedAlly,
  aimedPoint,
  angleTo,
  type Bounds,
  type Caster,
  type Controls,
  castTimes,
  clamp,
  courseOf,
  type Driven,
  destination,
  extrapolate,
  fan,
  finishCast,
  isHeld,
  MIN_WARNING_TICKS,
  meterAt,
  NEVER,
  nearestInside,
  type Point,
  pressSlot,
  type ShipMotion,
  startDrive,
  velocityTo,
  type Walls,
  type ZoneArea,
} from "../motion/index.ts";
import type { BossRoomState, ShipState } from "../schema/index.ts";
import { type AbilityKind, isMovement } from "./abilities.ts";
import { courseOfShip, disablesOf, type KnownStatus, speedFactorOf, statusesAt } from "./bodies.ts";
import type { KnownVolley } from "./bullets.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import {
  amountIn,
  hindranceOf,
  isHeldBack,
  type KnownCast,
  type KnownSlot,
  type Purse,
  previewIn,
  purseOf,
  slotsOf,
} from "./slots.ts";

/** A zone of a cast that the server has yet to hear of. */
export interface PredictedZone extends ZoneArea, Point {
  ability: AbilityKind;
  follows: boolean;
  shownTick: number;
  landTick: number;
  endTick: number;
}

type OwnShip = ShipMotion & Driven & { seat: number; aim: number; shots: KnownVolley[] };

/** Whether a client can tell where this ability's zone will be. One on its nearest foe is left to the server. */
export function isZonePredicted({ preview, aim }: AbilityKind): boolean {
  return preview?.kind === "zone" && (preview.onSelf || aim === "point" || aim === "self");
}

/** A ship's abilities, as they will be once the server has taken its inputs. It moves the ship for a lunge or a blink. */
export class PredictedKit {
  readonly slots: KnownSlot[];
  readonly purse: Purse;
  readonly zones: PredictedZone[] = [];
  readonly #state: BossRoomState;
  readonly #kinds: Kinds;
  readonly #known: ShipState;
  readonly #own: OwnShip;
  /** The state's own casts gave these, and they end when those are predicted to. */
  readonly #heldInState: unknown[];

  constructor(state: BossRoomState, kinds: Kinds, known: ShipState, own: OwnShip) {
    this.slots = slotsOf(known, kinds, state.tick);
    this.purse = purseOf(state, kinds, own.seat);
    this.#state = state;
    this.#kinds = kinds;
    this.#known = known;
    this.#own = own;
    this.#heldInState = this.slots.map(({ cast }) => cast?.ability.status);
  }

  statusesAt(tick: number): KnownStatus[] {
    const statuses = statusesAt(this.#known.statuses, this.#kinds, tick).filter(
      ({ kind }) => !this.#heldInState.includes(kind),
    );
    for (const { cast } of this.slots) {
      const kind = cast?.ability.status;
      if (kind && !statuses.some((other) => other.kind === kind)) statuses.push({ kind, stacks: 1, endTick: NEVER });
    }
    return statuses;
  }

  disablesAt(tick: number): number {
    return disablesOf(entryAt(this.#kinds.ships, this.#known.kind), this.statusesAt(tick));
  }

  hindranceAt(tick: number): number {
    return hindranceOf(this.#known, this.disablesAt(tick), speedFactorOf(this.statusesAt(tick)));
  }

  /** One tick, after the ship has moved. As on the server, every button is pressed before any cast lands or ends. */
  step(input: Readonly<Controls>, tick: number, bounds: Bounds, walls: Walls | undefined): void {
    for (const slot of this.slots)
      pressSlot(slot, input[slot.button] === true, this.#casterFor(slot, input, tick, bounds));
    // Of two movements that land together, the one that began later has the last word.
    for (const slot of this.slots.toSorted((a, b) => (a.cast?.startTick ?? 0) - (b.cast?.startTick ?? 0))) {
      const { cast } = slot;
      if (!cast) continue;
      if (isHeld(cast.press) && cast.ability.aim === "direction") cast.angle = input.aim;
      if (tick === cast.releaseTick) this.#move(slot, cast, tick, bounds, walls);
      if (tick >= cast.endTick) finishCast(slot, tick);
    }
  }

  #casterFor(slot: KnownSlot, input: Readonly<Controls>, tick: number, bounds: Bounds): Caster<AbilityKind, KnownCast> {
    // A turned ship's casts can hurt ships, and so give a warning.
    const leastTicks = this.#known.side ? (this.#kinds.minWarningTicks ?? MIN_WARNING_TICKS) : 0;
    const stop = (cast: KnownCast): void => {
      if (cast.ability.preview?.kind === "lunge" && this.#own.driveEndTick > tick + 1)
        Object.assign(this.#own, { driveEndTick: tick + 1, vx: 0, vy: 0 });
      for (const zone of this.zones) if (zone.ability === cast.ability && zone.endTick >= tick) zone.endTick = tick;
      finishCast(slot, tick);
    };
    return {
      tick,
      meter: (name) => amountIn(this.purse, name, tick),
      spend: (name, amount) => {
        const meter = this.purse.get(name);
        if (meter) Object.assign(meter, { value: clamp(meterAt(meter, tick) - amount, meter.min, meter.max), tick });
      },
      start: (ability) => {
        if (isHeldBack(slot.button, ability, this.hindranceAt(tick))) return undefined;
        const aim = this.#aim(ability, input, tick, bounds);
        const cooldownTicks = ability === slot.ability ? slot.cooldownTicks : ability.cooldownTicks;
        const cast = aim && {
          ability,
          press: ability.press,
          cooldownTicks,
          ...castTimes(ability, ability.press, tick, Math.max(leastTicks, ability.telegraphTicks)),
          ...aim,
        };
        if (cast && cast.press !== "charge") this.#show(slot, cast, tick);
        return cast;
      },
      release: (cast) => {
        const aim = this.#aim(cast.ability, input, tick, bounds);
        if (!aim) return stop(cast);
        Object.assign(cast, aim, {
          releaseTick: tick + leastTicks,
          endTick: tick + leastTicks + cast.ability.sustainTicks,
        });
        this.#show(slot, cast, tick);
      },
      stop,
    };
  }

  /** Nothing if it is for an ally, and there is none. */
  #aim(
    ability: AbilityKind,
    input: Readonly<Controls>,
    tick: number,
    bounds: Bounds,
  ): Pick<KnownCast, "angle" | "goal"> | undefined {
    const [own, { aim, range }] = [this.#own, ability];
    if (aim === "direction" || aim === "self") return { angle: input.aim, goal: undefined };
    if (aim === "point") return { angle: input.aim, goal: aimedPoint(own, input, range, bounds) };
    const ally = aimedAlly(
      this.#alliesAt(aim, tick).filter(({ id }) => id !== own.seat || !isMovement(ability)),
      own,
      input,
      range,
      bounds,
    );
    return ally && { angle: ally.id === own.seat ? input.aim : angleTo(own, ally), goal: ally };
  }

  #alliesAt(aim: Aim, tick: number): (Point & { id: number })[] {
    const state = this.#state;
    const { seat, x, y } = this.#own;
    const ships = Array.from(state.ships).flatMap(([key, ship]) => {
      if (ship.side || ship.downed !== (aim === "downed")) return [];
      return { id: Number(key), ...(Number(key) === seat ? { x, y } : extrapolate(courseOfShip(ship, state), tick)) };
    });
    const pets = Array.from(aim === "ally" ? state.allies : []).flatMap(([key, body]) =>
      body.hp > 0 && !body.untargetable ? { id: Number(key), ...extrapolate(courseOf(body, state.tick), tick) } : [],
    );
    return [...ships, ...pets];
  }

  #move(slot: KnownSlot, { ability, angle, goal }: KnownCast, tick: number, bounds: Bounds, walls?: Walls): void {
    const own = this.#own;
    const preview = previewIn(slot, ability);
    if (preview?.kind !== "lunge" && preview?.kind !== "blink") return;
    const to = destination(own, angle, preview.reach, goal);
    if (preview.kind === "lunge") {
      const { x, y } = velocityTo(own, to, ability.sustainTicks);
      startDrive(own, x, y, ability.sustainTicks, tick);
      return;
    }
    const { radius } = entryAt(this.#kinds.ships, this.#known.kind);
    const { x, y } = walls?.stop(own, to, radius, false) ?? to;
    Object.assign(own, nearestInside(bounds, x, y, radius), { vx: 0, vy: 0, dashEndTick: 0, driveEndTick: 0 });
  }

  #show(slot: KnownSlot, cast: KnownCast, tick: number): void {
    const { ability, angle, goal, releaseTick } = cast;
    const own = this.#own;
    const preview = this.#known.side ? undefined : previewIn(slot, ability);
    if (preview?.bullet) {
      const shape = fan(own, angle, preview.count, preview.span);
      own.shots.push({ id: "", kind: preview.bullet, seat: own.seat, startTick: releaseTick, spent: 0, ...shape });
    }
    if (!preview || !isZonePredicted(ability)) return;
    const { shape, reach, span, onSelf, follow, lingerTicks } = preview;
    const { x, y } = onSelf ? own : (goal ?? own);
    const endTick = isHeld(cast.press) && lingerTicks === 0 ? cast.endTick : releaseTick + lingerTicks;
    const times = { shownTick: tick, landTick: releaseTick, endTick };
    this.zones.push({ ability, shape, reach, span, angle, x, y, follows: follow && (onSelf || !goal), ...times });
  }
}
