import {
  angleTo,
  beamReaches,
  boundsAt,
  FULL_TURN,
  NO_CONTROLS,
  type Point,
  SECONDS_PER_TICK,
  stepShip,
  toTicks,
  zoneContains,
  zoneTouches,
} from "../../motion/index.ts";
import { TICKS_PER_PATCH } from "../../schema/index.ts";
import { isHarmful, type Zone } from "../../sim/attacks/zones.ts";
import type { ShipKind } from "../../sim/definitions/bodies.ts";
import { centreOf } from "../../sim/expressions/names.ts";
import { layoutAt } from "../../sim/maps/active-map.ts";
import type { World } from "../../sim/world.ts";
import type { Finding } from "../fight.ts";
import { roundTripTicks } from "../play/lagged-bots.ts";

const HEADINGS = 48;
/** A ship that is still inside this long after the landing has no way out. */
const NO_WAY_OUT_TICKS = toTicks(10);

interface Telegraph {
  cause: string;
  origin: Point;
  warningTicks: number;
  covers(spot: Point, radius: number): boolean;
}

/**
 * Checks each hostile zone and beam as it appears, alone. From where each ship under it stands, every kind of ship
 * must be able to fly out in a straight line or along a wall, from rest and without a dash.
 */
export class TelegraphCheck {
  readonly #world: World;
  readonly #pingMs: number;
  readonly #worst = new Map<string, Finding>();

  constructor(world: World, pingMs: number) {
    this.#world = world;
    this.#pingMs = pingMs;
  }

  get findings(): Finding[] {
    return [...this.#worst.values()];
  }

  afterTick(): void {
    const { tick, zones, beams, ships, map } = this.#world;
    for (const zone of zones) {
      if (zone.shownTick !== tick || !isThreat(zone)) continue;
      const covers = ({ x, y }: Point, radius: number): boolean =>
        zone.byEdge ? zoneTouches(zone, zone, { x, y, radius }) : zoneContains(zone, zone, { x, y });
      const telegraph = { cause: zone.source.cause, origin: zone, warningTicks: zone.landTick - tick, covers };
      for (const ship of ships) if (ship.alive && ship !== zone.follow) this.#check(telegraph, ship);
    }
    for (const beam of beams) {
      if (beam.shownTick !== tick || beam.source.side === "party" || !isHarmful(beam)) continue;
      const walls = map && layoutAt(map, beam.startTick).walls;
      const covers = ({ x, y }: Point, radius: number): boolean =>
        beamReaches(beam, beam.startTick, { x, y, radius }, walls);
      const telegraph = { cause: beam.source.cause, origin: beam, warningTicks: beam.startTick - tick, covers };
      for (const ship of ships) if (ship.alive) this.#check(telegraph, ship);
    }
  }

  #check(telegraph: Telegraph, from: Point): void {
    const { tick, content, ships } = this.#world;
    const { cause, warningTicks } = telegraph;
    // An affix that asks for no delay, like `reflective_burst`, is a reflex: ships keep away from it beforehand.
    if (cause.startsWith("affix:") && warningTicks <= content.rules.minWarningTicks) return;
    // It may just miss a patch. Then the news has to reach the player, and their answer has to come back.
    const lagTicks = TICKS_PER_PATCH - 1 + roundTripTicks(this.#pingMs);
    // A ship in play needs checking apart from its kind only if a loadout has changed its speed.
    const modified = ships.map(({ kind }) => kind).filter(({ id, speed }) => speed !== content.ships.get(id)?.speed);
    for (const kind of [...content.ships.values(), ...modified]) {
      if (!telegraph.covers(from, kind.radius)) continue;
      const neededTicks = lagTicks + this.#ticksToLeave(telegraph, from, kind, lagTicks);
      const severity = Math.min(neededTicks - warningTicks, NO_WAY_OUT_TICKS);
      if (severity <= (this.#worst.get(cause)?.severity ?? 0)) continue;
      const centre = centreOf(this.#world);
      const place = `(${Math.round(from.x - centre.x)}, ${Math.round(from.y - centre.y)})`;
      const problem = Number.isFinite(neededTicks)
        ? `needs ${seconds(neededTicks)} to get out, with ${this.#pingMs} ms of ping`
        : "has no way out";
      const message = `${cause} gives ${seconds(warningTicks)} of warning, but a ${kind.id} at ${place} ${problem}.`;
      this.#worst.set(cause, { kind: "telegraph", subject: cause, severity, tick, message });
    }
  }

  /** The fewest ticks of flight, or the first figure that is found to be in time. */
  #ticksToLeave({ origin, warningTicks, covers }: Telegraph, from: Point, kind: ShipKind, lagTicks: number): number {
    const { tick: now, arena, bounds, terrain, map } = this.#world;
    let fewest = Number.POSITIVE_INFINITY;
    for (let heading = 0; heading < HEADINGS && lagTicks + fewest > warningTicks; heading++) {
      const angle = angleTo(origin, from) + (FULL_TURN * heading) / HEADINGS;
      const controls = { ...NO_CONTROLS, moveX: Math.cos(angle), moveY: Math.sin(angle) };
      const ship = { x: from.x, y: from.y, vx: 0, vy: 0, pullX: 0, pullY: 0, dashEndTick: 0, dashReadyTick: 0 };
      for (let flown = 1; flown < Math.min(fewest, warningTicks + NO_WAY_OUT_TICKS); flown++) {
        const tick = now + lagTicks + flown;
        stepShip(ship, controls, kind, {
          tick,
          bounds: arena ? boundsAt(arena, tick) : bounds,
          terrain,
          walls: map && layoutAt(map, tick).walls,
          speedFactor: 1,
        });
        if (!covers(ship, kind.radius)) fewest = flown;
      }
    }
    return fewest;
  }
}

/** One that needs sight is escaped behind cover, which may come later, and a tether goes where its ends do. */
function isThreat(zone: Zone): boolean {
  return zone.isThreat && zone.advice === "avoid" && isHarmful(zone) && !zone.needsSight && !zone.to;
}

/** Rounded so that writing it in a file gives the same number of ticks. */
function seconds(ticks: number): string {
  return `${Number((ticks * SECONDS_PER_TICK).toFixed(2))} s`;
}
