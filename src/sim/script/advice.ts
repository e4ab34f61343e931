import { NEVER, type Point, toTicks } from "../../motion/index.ts";
import { addMarking, tickAfter } from "../attacks/timing.ts";
import { type Actor, latest } from "../bodies.ts";
import { MAX_SHIPS } from "../limits.ts";
import type { AdviceKind, AdviceOrder } from "../mechanics/script-control.ts";
import type { World } from "../world.ts";
import type { Carrier } from "./scope.ts";

export interface Advice extends Point {
  readonly id: number;
  readonly kind: AdviceKind;
  /** Bit `i` is for seat `i + 1`. */
  seats: number;
  readonly on: Actor | undefined;
  readonly text: string;
  radius: number;
  givenTick: number;
  endTick: number;
  /** What it ends with, if it has no time of its own. */
  carrier: Carrier | undefined;
}

const EVERY_SEAT = (1 << MAX_SHIPS) - 1;
/** For advice with no time of its own, from something that is already over. */
const PARTING_TICKS = toTicks(5);

/** The same advice, given again, is renewed or takes the place of the older, so a trigger can keep it current. */
export function advise(world: World, carrier: Carrier, order: AdviceOrder): void {
  const { kind, at, text = "", radius = 0, durationTicks = carrier.isOver ? PARTING_TICKS : undefined } = order;
  const seats = seatsOf(order.to as Actor[] | undefined);
  const on = "id" in at ? latest(at as Actor) : undefined;
  if (seats === 0) return;
  const terms = {
    x: at.x,
    y: at.y,
    radius,
    givenTick: world.tick,
    endTick: durationTicks === undefined ? NEVER : tickAfter(world.tick, durationTicks),
    carrier: durationTicks === undefined ? carrier : undefined,
  };
  const alike = world.advice.filter((other) => {
    return (
      other.kind === kind && latest(other.on) === on && other.text === text && (on || other.givenTick < world.tick)
    );
  });
  const same = alike.find((other) => other.seats === seats);
  if (same) Object.assign(same, terms);
  else {
    for (const other of alike) other.seats &= ~seats;
    addMarking(world, world.advice, { id: world.nextId++, kind, seats, on, text, ...terms });
  }
}

export function clearAdvice(
  world: World,
  ships: readonly Actor[] | undefined,
  about: readonly Actor[] | undefined,
): void {
  const seats = seatsOf(ships);
  for (const advice of world.advice) if (!about || about.includes(latest(advice.on) as Actor)) advice.seats &= ~seats;
}

export function removeFinishedAdvice(world: World): void {
  if (world.advice.length === 0) return;
  world.advice = world.advice.filter(({ seats, on, endTick, carrier }) => {
    return seats !== 0 && world.tick < endTick && latest(on)?.alive !== false && !carrier?.isOver;
  });
}

function seatsOf(ships: readonly Actor[] | undefined): number {
  return ships?.reduce((seats, body) => (body.isShip ? seats | (1 << (body.id - 1)) : seats), 0) ?? EVERY_SEAT;
}
