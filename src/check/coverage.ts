import type { Encounter } from "../sim/encounter/encounter.ts";
import type { World } from "../sim/world.ts";
import { undeclaredSigns } from "./protocol-signs.ts";
import { total } from "./statistics.ts";
import type { Coverage } from "./trial.ts";

/** Notes which parts of one boss a fight gets to. The run's other levels and bosses do not count. */
export class CoverageWatch {
  readonly coverage: Coverage = { phases: new Set(), hurtingPhases: new Set(), undeclared: new Set() };
  readonly #world: World;
  readonly #bossId: string;
  #encounter: Encounter | undefined;
  #damageTaken = 0;

  constructor(world: World, bossId: string) {
    this.#world = world;
    this.#bossId = bossId;
  }

  /** After each tick. */
  look(): void {
    // The tick that ends an encounter also takes it out of the world.
    const encounter = this.#world.encounter ?? this.#encounter;
    this.#encounter = this.#world.encounter;
    const damageBefore = this.#damageTaken;
    this.#damageTaken = total(this.#world.players.values(), ({ damageTaken }) => total(damageTaken.values(), Number));
    if (encounter?.boss.id !== this.#bossId) return;
    for (const sign of undeclaredSigns(this.#world, this.#bossId)) this.coverage.undeclared.add(sign);
    const phase = encounter.current?.phase.id;
    if (phase !== undefined) this.coverage.phases.add(phase);
    if (this.#damageTaken > damageBefore) this.coverage.hurtingPhases.add(phase);
  }
}
