import type { Ship } from "../sim/bodies.ts";
import type { World } from "../sim/world.ts";
import type { Moment } from "./format/records.ts";

/** Notes the moments of a run that belong on a timeline. */
export class MomentWatcher {
  readonly #seen: Pick<World, "encounter" | "outcome"> & { level: number | undefined; phase: unknown } = {
    level: undefined,
    encounter: undefined,
    outcome: undefined,
    phase: undefined,
  };
  readonly #ships = new Map<Ship, { player: string | undefined; downs: number; isDown: boolean }>();

  /** Call it after each step. `nameOf` gives the name that players saw for a seat. */
  look(world: World, nameOf: (seat: number) => string, moments: Moment[]): void {
    const { tick, progress, encounter, outcome } = world;
    const seen = this.#seen;
    for (const ship of world.ships) this.#lookAtShip(tick, ship, nameOf, moments);
    if (seen.encounter && seen.encounter !== encounter) moments.push({ tick, kind: "wallsDown" });
    // By number, since crossing to the next level makes the progress of the last one anew.
    if (progress && progress.number !== seen.level) moments.push({ tick, kind: "level", detail: progress.level.kind });
    if (encounter && encounter !== seen.encounter) moments.push({ tick, kind: "sealed", detail: encounter.boss.name });
    const phase = encounter?.current;
    if (phase && phase !== seen.phase) moments.push({ tick, kind: "phase", detail: phase.phase.name });
    if (outcome && !seen.outcome) moments.push({ tick, kind: "outcome", detail: outcome });
    seen.level = progress?.number;
    seen.encounter = encounter;
    seen.outcome = outcome;
    seen.phase = phase;
  }

  #lookAtShip(tick: number, ship: Ship, nameOf: (seat: number) => string, moments: Moment[]): void {
    const { id: seat, record } = ship;
    const [player, downs, isDown] = [ship.present ? record.player : undefined, record.downs.length, ship.hp <= 0];
    const before = this.#ships.get(ship);
    if (before && before.player === player && before.downs === downs && before.isDown === isDown) return;
    this.#ships.set(ship, { player, downs, isDown });
    if (before?.player !== player) {
      if (before?.player !== undefined) moments.push({ tick, kind: "left", seat });
      if (player !== undefined) moments.push({ tick, kind: "joined", seat, detail: nameOf(seat) });
    }
    const down = record.downs.at(-1);
    if (down?.tick === tick) moments.push({ tick, kind: "downed", seat, detail: down.cause });
    else if (before?.isDown && !isDown && player !== undefined) moments.push({ tick, kind: "revived", seat });
  }
}
