import { OutOfTime, withinSeconds } from "../../content/time-limit.ts";
import { toTicks } from "../../motion/index.ts";
import type { ReplayWriter } from "../../replay/writer.ts";
import { startBotRun } from "../../run/bot-run.ts";
import type { Run } from "../../run/run.ts";
import { placeKey, placeOf } from "../../run/trace/text.ts";
import type { TraceKeeper } from "../../run/trace/whole-trace.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { runningHook, watchHooks } from "../../sim/mechanics/hook-calls.ts";
import { describeError } from "../failures/describe-error.ts";
import { digestOf, type PlayedTick, Twin } from "../failures/determinism.ts";
import type { HookWatch } from "../failures/hook-tracker.ts";
import { TelegraphJudge } from "../failures/telegraphs.ts";
import type { Conditions, Finding, Measures, Trial } from "../fight.ts";
import { CoverageWatch } from "./coverage.ts";
import { DistantCrew } from "./lagged-bots.ts";
import { Meter } from "./stats.ts";

export const CHECKED_MODE = "boss";
const STRETCH_TICKS = toTicks(2);

export interface Stage {
  content: Content;
  /** A twin plays the fight again on each of these. */
  twinContents: readonly Content[];
  hooks: HookWatch;
  replay: ReplayWriter | undefined;
  trace: TraceKeeper | undefined;
}

/** Plays one fight to its teardown, a stretch at a time, and stops it at the first fault. */
export class Referee {
  readonly #trial: Trial;
  readonly #conditions: Conditions;
  readonly #hooks: HookWatch;
  readonly #run: Run;
  readonly #replay: ReplayWriter | undefined;
  readonly #twins: Twin[];
  readonly #meter: Meter;
  readonly #watch: CoverageWatch;
  readonly #telegraphs: TelegraphJudge;
  #stalemate: Finding | undefined;
  #fault: Finding | undefined;

  constructor(trial: Trial, conditions: Conditions, { content, twinContents, hooks, replay, trace }: Stage) {
    const { boss, seed, invulnerable, players, skill, latencyMs } = trial;
    const { loadouts, pingMs } = conditions;
    const options = { mode: CHECKED_MODE, boss, seed, invulnerable };
    const party = Array.from({ length: players }, (_, seat) => ({ ...loadouts[seat % loadouts.length], skill }));
    this.#trial = trial;
    this.#conditions = conditions;
    this.#hooks = hooks;
    const bots = latencyMs ? new DistantCrew(latencyMs) : undefined;
    this.#run = startBotRun({ ...options, content }, party, { bots, replay });
    this.#replay = replay;
    this.#twins = twinContents.map((other) => new Twin({ ...options, content: other }, hooks));
    this.#meter = new Meter(this.#run);
    this.#watch = new CoverageWatch(this.#run.simulation, boss);
    if (trace) this.#run.simulation.trace((entry) => this.#meter.leaveOut(() => trace.hear(entry)));
    this.#telegraphs = new TelegraphJudge(this.#run.simulation.world, pingMs);
  }

  get tick(): number {
    return this.#run.simulation.tick;
  }

  get isOver(): boolean {
    return this.#fault !== undefined || this.#run.simulation.isFinished;
  }

  get findings(): Finding[] {
    return [this.#fault ?? [], this.#stalemate ?? [], this.#telegraphs.findings].flat();
  }

  get measures(): Measures | undefined {
    return this.#fault ? undefined : { ...this.#meter.read(), coverage: this.#watch.coverage };
  }

  playStretch(): void {
    try {
      this.#fault = withinSeconds(this.#conditions.hangSeconds, () => this.#playAndCompare());
    } catch (error) {
      this.#fault = this.#blame(error);
      watchHooks(this.#hooks);
    }
  }

  async close(): Promise<void> {
    if (!this.#run.simulation.outcome) this.#run.decide("aborted");
    try {
      for (const played of [this.#run, ...this.#twins.map(({ simulation }) => simulation)]) played.dispose();
    } catch (error) {
      // Rapier cannot free a world that a fault has broken off in mid-step.
      this.#fault ??= this.#blame(error);
    }
    await this.#replay?.drained();
  }

  #playAndCompare(): Finding | undefined {
    const run = this.#run;
    const { simulation } = run;
    const played: PlayedTick[] = [];
    for (let count = 0; count < STRETCH_TICKS && !simulation.isFinished; count++) {
      if (!simulation.outcome && simulation.tick >= toTicks(this.#conditions.limitSeconds)) {
        this.#stalemate = this.#describeStalemate();
        run.abandon();
      }
      const { commands, hasPatch } = this.#meter.step();
      if (simulation.outcome && simulation.world.endTick === simulation.tick) run.decide(simulation.outcome);
      const [violation] = simulation.violations();
      if (violation) {
        const kind = simulation.outcome ? "leftover" : "invariant";
        return { kind, tick: simulation.tick, message: `This should never be: ${violation}.` };
      }
      const cut = this.#findCut();
      if (cut) return cut;
      this.#watch.look();
      this.#telegraphs.look();
      if (hasPatch) run.think();
      if (this.#twins.length > 0) played.push({ commands, digest: digestOf(simulation) });
    }
    return this.#twins.map((twin) => twin.catchUp(played)).find(Boolean);
  }

  /** The first alone: once a tick's allowance is spent, whatever comes after is cut too. */
  #findCut(): Finding | undefined {
    const [cut] = this.#run.simulation.cuts;
    if (!cut) return undefined;
    const { origin, reason, firstTick: tick } = cut;
    const message = `The script at ${placeOf(origin)} was cut, since ${reason}.`;
    return { kind: "cut", tick, origin, subject: placeKey(origin), message };
  }

  #describeStalemate(): Finding {
    const health = Math.round(100 * (this.#meter.read().bossHealth.at(-1) ?? 1));
    const phase = this.#run.simulation.world.encounter?.current?.phase.id;
    const plight = this.#trial.invulnerable ? "Ships that take no damage had not finished it" : "It was undecided";
    const boss = `The boss had ${health}% of its health${phase ? `, in the phase "${phase}"` : ""}.`;
    return { kind: "endless", tick: this.tick, message: `${plight} after ${this.#conditions.limitSeconds} s. ${boss}` };
  }

  #blame(error: unknown): Finding {
    const { tick } = this.#twins.find(({ simulation }) => simulation.tick % STRETCH_TICKS !== 0)?.simulation ?? this;
    const culprit = runningHook()?.name ?? "The simulation";
    if (error instanceof OutOfTime)
      return { kind: "hangs", tick, message: `${culprit} had not returned after ${this.#conditions.hangSeconds} s.` };
    return { kind: "throws", tick, message: `${culprit} threw ${describeError(error)}` };
  }
}
