import type { Crew } from "../bots/index.ts";
import { suggest } from "../content/suggest.ts";
import {
  angleTo,
  type Button,
  type Controls,
  distance,
  NO_CONTROLS,
  type Point,
  SECONDS_PER_TICK,
  toTicks,
} from "../motion/index.ts";
import type { CommandRejection, Run } from "../run/run.ts";
import type { BotSkill, RunResult } from "../schema/index.ts";
import { type Actor, latest, type Ship } from "../sim/bodies.ts";
import { landHit } from "../sim/combat/damage.ts";
import type { Hit } from "../sim/definitions/combat.ts";
import { lookUp } from "../sim/definitions/content.ts";
import type { Body, Fight } from "../sim/mechanics/fight.ts";
import { teleport } from "../sim/moving/place.ts";
import { EVENTS, type EventName, type FightEvent } from "../sim/script/events.ts";
import type { TraceEntry } from "../sim/script/trace.ts";
import { offerTo } from "../sim/ships/upgrades.ts";
import type { Outcome, World } from "../sim/world.ts";
import { type Scene, type SlotView, sceneAt } from "../view/index.ts";

/** An event, and when it happened. */
export interface RecordedEvent extends FightEvent {
  readonly second: number;
}

/** Each field that is given must match. An `id` or a `cause` may leave out its boss, and a `cause` its kind. */
export type EventFilter = Pick<FightEvent, "id" | "source" | "target" | "cause" | "kind">;

type Held = Partial<Controls> & { aimAt?: Point };

/**
 * A fight that a test is playing. Every tick checks the simulation's invariants, and throws if one breaks or a script
 * is cut. The boss's own enemies, abilities and statuses go by their short ids.
 */
export class StagedFight {
  /** All that has happened, and what each trigger and effect did about it. */
  readonly trace: TraceEntry[] = [];
  readonly #run: Run;
  readonly #crew: Crew;
  readonly #held = new Map<number, Held>();
  readonly #bots = new Set<number>();
  readonly #late = new Set<number>();

  constructor(run: Run, crew: Crew) {
    this.#run = run;
    this.#crew = crew;
    run.simulation.trace((entry) => this.trace.push(entry));
  }

  get seconds(): number {
    return this.#world.tick * SECONDS_PER_TICK;
  }

  get phase(): string | undefined {
    return this.#world.encounter?.current?.phase.id;
  }

  get outcome(): Outcome | undefined {
    return this.#world.outcome;
  }

  /** The first of the boss's bodies, in its present form. */
  get boss(): Body {
    const [first] = this.#world.encounter?.bodies ?? [];
    if (!first)
      throw new RangeError(`No boss is being fought${this.outcome ? `: the run has ended in ${this.outcome}` : ""}.`);
    return first.enemy;
  }

  /** All that a mechanic can do, on the boss's side: to spawn, to cast, to set a meter. It takes full ids. */
  get control(): Fight {
    const world = this.#world;
    const [cause] = world.content.bosses.keys();
    const source = world.encounter?.source ?? { cause: `boss:${cause}`, side: "hostile", power: 1 };
    return world.fightFor({ ...source, body: world.encounter?.bodies.find(({ enemy }) => enemy.alive)?.enemy });
  }

  ship(seat = 1): Body {
    return lookUp(new Map(this.#world.ships.map((ship) => [String(ship.id), ship])), String(seat), "seat");
  }

  /** The living bodies of one kind of enemy, on any side, in the order in which they came. */
  bodies(enemy: string): Body[] {
    const kind = this.#named(this.#world.content.enemies, enemy, "enemy");
    return this.#world.enemies.filter((body) => body.alive && body.kind === kind);
  }

  /** The body as it is now. One that changes form or is revived goes on as a new object. */
  current(body: Body): Body {
    return latest(body as Actor);
  }

  stacks(body: Body, status: string): number {
    const kind = this.#named(this.#world.content.statuses, status, "status");
    return latest(body as Actor).statuses.find((held) => held.kind === kind)?.stacks ?? 0;
  }

  /** A body's meter or, without one, the fight's. */
  meter(name: string, on?: Body, about?: Body): number {
    const value = this.control.meter(name, { on, for: about });
    if (value === undefined)
      throw new RangeError(`${on ? `The ${on.typeId}` : "The fight"} has no meter ${JSON.stringify(name)}.`);
    return value;
  }

  events(name: EventName, filter: EventFilter = {}): RecordedEvent[] {
    lookUp(new Map(Object.entries(EVENTS)), name, "event");
    this.#checkNames(name, filter);
    return this.trace.flatMap((entry) => {
      const isMatch = entry.type === "event" && entry.event.name === name && matches(entry.event, filter);
      return isMatch ? { ...entry.event, second: entry.tick * SECONDS_PER_TICK } : [];
    });
  }

  /** The damage that a body has taken so far, shields included: all of it, or that of one cause. */
  damageTo(target: Body, cause?: string): number {
    return this.events("damaged", { target, cause }).reduce((sum, { amount = 0 }) => sum + amount, 0);
  }

  /** What a client would draw now, and what bots decide from: zones, bullets, advice and the rest. */
  scene(): Scene {
    this.#run.sync();
    return sceneAt(this.#run.state, this.#world.tick);
  }

  /** As it would be reported if the run ended now. */
  result(): RunResult {
    return this.#run.result(this.outcome ?? "aborted");
  }

  place(body: Body, at: Point): void {
    teleport(this.#world, latest(body as Actor), at);
  }

  /**
   * Lands a hit at once, as if from `by`: by default ship 1 or, on a ship, the boss if there is one. Triggers hear it
   * in the next tick.
   */
  hit(target: Body, hit: number | Hit, by?: Body): void {
    const boss = this.#world.encounter?.bodies[0]?.enemy;
    const attacker = latest((by ?? (target.side === "party" ? boss : this.ship())) as Actor | undefined);
    const status =
      typeof hit === "object" && hit.status
        ? this.#named(this.#world.content.statuses, hit.status, "status").id
        : undefined;
    const landed = typeof hit === "number" ? { damage: hit } : { ...hit, status };
    const source = { cause: "test", side: attacker?.side ?? "hostile", body: attacker, power: 1 };
    landHit(this.#world, latest(target as Actor), landed, source, attacker ?? target);
  }

  /** The seat keeps these controls until it is given others, and a bot lets go of it. `aimAt` is a point or a body. */
  hold(seat: number, controls: Partial<Controls> & { aimAt?: Point }): void {
    this.ship(seat);
    this.#crew.remove(seat);
    this.#bots.delete(seat);
    this.#held.set(seat, controls);
  }

  /** Presses a button for one tick and lets go for one, on top of what the seat holds. */
  press(seat: number, button: Button): void {
    const held = this.#held.get(seat) ?? {};
    for (const controls of [{ ...held, [button]: true }, held]) {
      this.hold(seat, controls);
      this.step();
    }
  }

  /** Plays for this long with no input from the seat, as when its link stalls. */
  stall(seat: number, seconds: number): void {
    this.#late.add(this.ship(seat).id);
    this.advance(seconds);
    this.#late.delete(seat);
  }

  /** One of the ship's buttons, as its player's client would show it. */
  slot(seat: number, button: Button): SlotView {
    const { slots = [] } = this.scene().ships.find(({ id }) => id === this.ship(seat).id) ?? {};
    return lookUp(new Map(slots.map((slot) => [slot.button, slot])), button, "button");
  }

  /** The upgrades that the seat's player can choose among now. */
  offer(seat = 1): readonly string[] {
    return offerTo(this.#world, this.ship(seat) as Ship) ?? [];
  }

  /** Takes a tick. Throws if it is not on offer. */
  chooseUpgrade(seat: number, upgrade: string): void {
    this.#carryOut(this.#run.chooseUpgrade(seat, upgrade));
  }

  /** A player's message or ping, with each body as its id. Takes a tick, and throws if it is declined. */
  send(seat: number, name: string, fields?: Record<string, unknown>): void {
    this.#carryOut(this.#run.send({ seat, name, fields }));
  }

  /** The same, for a signal from the backend. */
  signal(name: string, fields?: Record<string, unknown>): void {
    this.#carryOut(this.#run.send({ name, fields }));
  }

  handToBot(seat: number, skill: BotSkill = "competent"): void {
    this.ship(seat);
    this.#bots.add(seat);
    this.#crew.add(seat, skill, this.#world.options.seed);
  }

  /** A player takes this seat, in the content's first ship unless another is named. One name is one player. */
  join(seat: number, ship: string = [...this.#world.content.ships.keys()][0] as string, name = `Player ${seat}`): void {
    this.#run.join(seat, { id: name, name, ship });
    this.step();
  }

  /** The seat's player leaves the fight. */
  leave(seat: number): void {
    this.#bots.delete(seat);
    this.#run.leave(seat);
    this.step();
  }

  advance(seconds: number): void {
    for (let ticks = toTicks(seconds); ticks > 0; ticks--) this.step();
  }

  /** Plays until the function gives something truthy, and returns that. Throws if it has not within the limit. */
  until<T>(condition: () => T, limitSeconds = 120): NonNullable<T> {
    for (let ticks = toTicks(limitSeconds); ; ticks--) {
      const value = condition();
      if (value) return value;
      const ended =
        this.#run.simulation.isFinished && `The run ended in ${this.outcome} after ${this.seconds.toFixed(1)} s`;
      if (ended || ticks <= 0)
        throw new Error(`${ended || `${limitSeconds} s have passed`}, and this is still false: ${condition}`);
      this.step();
    }
  }

  /** One tick, a thirtieth of a second. */
  step(): void {
    const run = this.#run;
    for (const ship of this.#world.ships) {
      if (!ship.present || this.#bots.has(ship.id)) continue;
      const { aimAt, ...controls } = this.#held.get(ship.id) ?? {};
      const aim = aimAt ? aimFrom(ship, latest(aimAt as Actor)) : { aim: ship.facing };
      if (!this.#late.has(ship.id)) run.press(ship.id, { ...NO_CONTROLS, ...aim, ...controls });
    }
    run.advance();
    const cuts = run.simulation.cuts.map(
      ({ origin, reason }) => `${origin.file}:${origin.line ?? ""} was cut, since ${reason}`,
    );
    const faults = [...run.simulation.violations(), ...cuts];
    if (faults.length > 0) throw new Error(`At ${this.seconds.toFixed(2)} s: ${faults.join("; ")}.`);
  }

  /** Frees its physics world, a fifth of a megabyte. A short test run can do without. */
  dispose(): void {
    this.#run.dispose();
  }

  get #world(): World {
    return this.#run.simulation.world;
  }

  #carryOut(rejection: CommandRejection | undefined): void {
    if (rejection) throw new Error(rejection.message);
    this.step();
  }

  /** A misspelt name would match nothing, and a test that expects nothing would pass. */
  #checkNames(event: EventName, { id, cause }: EventFilter): void {
    const { abilities, statuses, bosses } = this.#world.content;
    const phases = [...bosses.values()].flatMap((boss) => boss.phases.map((phase) => phase.id));
    const causes = ["test", ...Array.from(this.#run.state.catalogue.mechanics, (mechanic) => mechanic.cause)];
    const check = (what: string, written: string | undefined, known: readonly string[]): void => {
      if (written === undefined || known.some((full) => isNamed(full, written))) return;
      throw new RangeError(`Unknown ${what} ${JSON.stringify(written)}. ${suggest(written, known.map(shortForm))}`);
    };
    if (event !== "signal") check("id", id, [...abilities.keys(), ...statuses.keys(), ...phases]);
    check("cause", cause, causes);
  }

  #named<T>(definitions: ReadonlyMap<string, T>, id: string, what: string): T {
    return definitions.get(`${this.#world.bosses.at(-1)?.boss}.${id}`) ?? lookUp(definitions, id, what);
  }
}

function aimFrom(ship: Point, at: Point & { id?: number }): Pick<Controls, "aim" | "aimDistance" | "ally"> {
  return { aim: angleTo(ship, at), aimDistance: Math.max(Number.MIN_VALUE, distance(ship, at)), ally: at.id };
}

function matches(event: FightEvent, { id, cause, kind, source, target }: EventFilter): boolean {
  const isBody = (actual: Body | undefined, wanted = actual): boolean =>
    latest(actual as Actor) === latest(wanted as Actor);
  return (
    isNamed(event.id, id) &&
    isNamed(event.cause, cause) &&
    isNamed(event.kind, kind) &&
    isBody(event.source, source) &&
    isBody(event.target, target)
  );
}

function isNamed(full = "", written = full): boolean {
  return full === written || full.endsWith(`:${written}`) || shortForm(full) === written;
}

function shortForm(full: string): string {
  return full.replace(/^.*[.:]/, "");
}
