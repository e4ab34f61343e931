import { placeKey } from "../../run/trace/text.ts";
import type { Actor } from "../../sim/bodies.ts";
import type { Origin } from "../../sim/definitions/script.ts";
import type { Encounter } from "../../sim/encounter/encounter.ts";
import type { FightEvent } from "../../sim/script/events.ts";
import type { TraceEntry } from "../../sim/script/trace.ts";
import type { Simulation } from "../../sim/simulation.ts";
import type { World } from "../../sim/world.ts";
import { sum, sumOf } from "../../statistics.ts";
import type { Coverage } from "../fight.ts";
import { undeclaredFeatures } from "./protocol-2.ts";

/** Notes which parts of one boss a fight gets to. The run's other levels and bosses do not count. */
export class CoverageTracker {
  readonly coverage: Coverage = {
    phases: new Set(),
    hurtingPhases: new Set(),
    undeclared: new Set(),
    used: new Set(),
    fired: new Set(),
    refusals: new Map(),
  };
  readonly #world: World;
  readonly #bossId: string;
  /** The trace is read within the timed tick, so a trigger that has fired costs one look-up from then on. */
  readonly #fired = new Set<Origin>();
  #encounter: Encounter | undefined;
  #damageTaken = 0;

  constructor(simulation: Simulation, bossId: string) {
    this.#world = simulation.world;
    this.#bossId = bossId;
    if (this.#world.content.triggers.length > 0) simulation.trace((entry) => this.#onTrace(entry));
  }

  afterTick(): void {
    // The tick that ends an encounter also takes it out of the world.
    const encounter = this.#world.encounter ?? this.#encounter;
    this.#encounter = this.#world.encounter;
    const damageBefore = this.#damageTaken;
    this.#damageTaken = sumOf(this.#world.players.values(), ({ damageTaken }) => sum(damageTaken.values()));
    if (encounter?.boss.id !== this.#bossId) return;
    for (const feature of undeclaredFeatures(this.#world, this.#bossId)) this.coverage.undeclared.add(feature);
    const phase = encounter.current?.phase.id;
    if (phase !== undefined) this.coverage.phases.add(phase);
    if (this.#damageTaken > damageBefore) this.coverage.hurtingPhases.add(phase);
  }

  #onTrace(entry: TraceEntry): void {
    if (this.#world.encounter?.boss.id !== this.#bossId) return;
    if (entry.type === "event") this.#noteUse(entry.event);
    if (entry.type !== "trigger" || this.#fired.has(entry.origin)) return;
    const { fired, refusals } = this.coverage;
    const place = placeKey(entry.origin);
    if (entry.refusal !== undefined) refusals.set(place, (refusals.get(place) ?? new Set()).add(entry.refusal));
    else {
      fired.add(place);
      this.#fired.add(entry.origin);
    }
  }

  /** What the ships bring of their own is not the boss's. */
  #noteUse({ name, id, source, target }: FightEvent): void {
    if (name !== "spawned" && name !== "started" && name !== "applied") return;
    const body = target as Actor | undefined;
    const own = name === "spawned" ? body && !body.isShip && body.kind.id : id;
    if (!own || ((source as Actor | undefined)?.isShip && !own.startsWith(`${this.#bossId}.`))) return;
    this.coverage.used.add(`${{ spawned: "enemy", started: "ability", applied: "status" }[name]} ${own}`);
  }
}
