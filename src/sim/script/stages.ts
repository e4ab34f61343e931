import type { Ship } from "../bodies.ts";
import type { Scripted } from "../definitions/script.ts";
import { levelFactor } from "../enemies/scaling.ts";
import { grantUpgrades } from "../ships/upgrades.ts";
import type { World } from "../world.ts";
import { carry, dropEndedListeners, emit, endCarrier, tell } from "./listeners.ts";
import { addMeters, rescaleMeters } from "./meters.ts";
import { bodyScope, type Carrier, newCarrier, scopeOf } from "./scope.ts";

// How the triggers and meters of a run, a level, a boss and a ship begin, and what is left of them after a level.

export function stageCarrier(world: World, kind: "run" | "level"): Carrier {
  const source = { cause: `run:${world.run.id}`, side: "hostile", body: undefined, power: 1 } as const;
  const carrier = newCarrier(kind, kind === "run" ? source : { ...source, power: levelFactor(world, "damage") });
  carrier.outlastsLevel = kind === "run";
  return carrier;
}

export function startStage(world: World, carrier: Carrier, { meters, triggers }: Scripted): Carrier {
  const onFight = meters.filter(({ onShips }) => !onShips);
  addMeters(scopeOf(world, carrier), undefined, onFight, carrier.outlastsLevel);
  tell(world, carry(world, carrier, triggers), { name: "started" });
  return carrier;
}

/** Its kind's own triggers and meters, afresh. */
export function scriptShip(world: World, ship: Ship): void {
  endCarrier(world, ship.contact.carrier);
  ship.contact = { cause: `ship:${ship.kind.id}`, side: ship.side, body: ship, power: ship.kind.power };
  addMeters(bodyScope(world, ship), ship, ship.kind.meters, true);
  ship.contact.carrier = carry(world, { ...newCarrier("body", ship.contact), outlastsLevel: true }, ship.kind.triggers);
}

/** At the level's start, or when the ship joins later. */
export function enterLevel(world: World, ship: Ship): void {
  const { run, progress, encounter } = world;
  for (const stage of [run, progress?.level, encounter?.boss]) {
    const onShip = stage?.meters.filter(({ onShips }) => onShips) ?? [];
    addMeters(bodyScope(world, ship), ship, onShip, stage === run);
  }
  if (grantUpgrades(world, ship)) rescaleMeters(bodyScope(world, ship), ship.meters);
  emit(world, { name: "spawned", target: ship });
}

/** Drops all that does not last a run. */
export function endLevelScripts(world: World): void {
  const { script } = world;
  const listeners = [...script.timers, ...script.watchers, ...[...script.listeners.values()].flat()];
  for (const { carrier } of [...listeners, ...world.ships.flatMap((ship) => ship.listeners)]) {
    if (!carrier.outlastsLevel) endCarrier(world, carrier);
  }
  dropEndedListeners(world);
  for (const holder of [script, ...world.ships]) {
    holder.meters = holder.meters.filter(({ outlastsLevel }) => outlastsLevel);
    holder.variables = undefined;
    for (const { byBody } of holder.meters) byBody?.clear();
  }
  world.meters = world.meters.filter(({ outlastsLevel }) => outlastsLevel);
  Object.assign(script, { queue: [], sequences: [], level: undefined });
}
