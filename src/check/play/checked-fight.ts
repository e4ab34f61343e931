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
import { DeterminismCheck, digestOf, type PlayedTick } from "../failures/determinism.ts";
import { cpuSecondsSince, measureCpuShare } from "../failures/hangs.ts";
import type { HookTracker } from "../failures/hook-tracker.ts";
import { TelegraphCheck } from "../failures/telegraphs.ts";
import type { CheckSettings, FightSetup, FightStats, Finding, Timeout } from "../fight.ts";
import { CoverageTracker } from "./coverage.ts";
import { LaggedBots } from "./lagged-bots.ts";
import { StatsCollector } from "./stats.ts";

export const CHECKED_MODE = "boss";
const BATCH_TICKS = toTicks(2);

export interface FightOptions {
  content: Content;
  /** The fight is simulated again on each of these, and must go the same way. */
  secondContents: readonly Content[];
  hooks: HookTracker;
  replay: ReplayWriter | undefined;
  trace: TraceKeeper | undefined;
  timeoutSeconds: number | undefined;
}

/** Plays one fight to its teardown, a batch of ticks at a time, and stops it at the first fault. */
export class CheckedFight {
  timeout: Timeout | undefined;
  readonly #setup: FightSetup;
  readonly #settings: CheckSettings;
  readonly #timeoutSeconds: number;
  readonly #hooks: HookTracker;
  readonly #run: Run;
  readonly #replay: ReplayWriter | undefined;
  readonly #determinism: DeterminismCheck[];
  readonly #stats: StatsCollector;
  readonly #coverage: CoverageTracker;
  readonly #telegraphs: TelegraphCheck;
  #endless: Finding | undefined;
  #fault: Finding | undefined;

  constructor(
    setup: FightSetup,
    settings: CheckSettings,
    { content, secondContents, hooks, replay, trace, timeoutSeconds }: FightOptions,
  ) {
    const { boss, seed, invulnerable, players, skill, latencyMs } = setup;
    const { loadouts, pingMs } = settings;
    const options = { mode: CHECKED_MODE, boss, seed, invulnerable };
    const party = Array.from({ length: players }, (_, seat) => ({ ...loadouts[seat % loadouts.length], skill }));
    this.#setup = setup;
    this.#settings = settings;
    this.#timeoutSeconds = timeoutSeconds ?? settings.hangSeconds;
    this.#hooks = hooks;
    const bots = latencyMs ? new LaggedBots(latencyMs) : undefined;
    this.#run = startBotRun({ ...options, content }, party, { bots, replay });
    this.#replay = replay;
    this.#determinism = secondContents.map((other) => new DeterminismCheck({ ...options, content: other }, hooks));
    this.#stats = new StatsCollector(this.#run);
    this.#coverage = new CoverageTracker(this.#run.simulation, boss);
    if (trace) this.#run.simulation.trace((entry) => this.#stats.leaveOut(() => trace.hear(entry)));
    this.#telegraphs = new TelegraphCheck(this.#run.simulation.world, pingMs);
  }

  get tick(): number {
    return this.#run.simulation.tick;
  }

  get isOver(): boolean {
    return this.#fault !== undefined || this.#run.simulation.isFinished;
  }

  get findings(): Finding[] {
    return [this.#fault ?? [], this.#endless ?? [], this.#telegraphs.findings].flat();
  }

  get stats(): FightStats | undefined {
    return this.#fault ? undefined : { ...this.#stats.read(), coverage: this.#coverage.coverage };
  }

  playBatch(): void {
    const cpuBefore = process.cpuUsage();
    try {
      this.#fault = withinSeconds(this.#timeoutSeconds, () => this.#playAndCompare());
    } catch (error) {
      this.#fault = this.#findingFor(error);
      if (error instanceof OutOfTime)
        this.timeout = { cpuSeconds: cpuSecondsSince(cpuBefore), cpuShare: measureCpuShare() };
      watchHooks(this.#hooks);
    }
  }

  async close(): Promise<void> {
    if (!this.#run.simulation.outcome) this.#run.decide("aborted");
    try {
      for (const played of [this.#run, ...this.#determinism.map(({ simulation }) => simulation)]) played.dispose();
    } catch (error) {
      // Rapier cannot free a world that a fault has broken off in mid-step.
      this.#fault ??= this.#findingFor(error);
    }
    await this.#replay?.drained();
  }

  #playAndCompare(): Finding | undefined {
    const run = this.#run;
    const { simulation } = run;
    const played: PlayedTick[] = [];
    for (let count = 0; count < BATCH_TICKS && !simulation.isFinished; count++) {
      if (!simulation.outcome && simulation.tick >= toTicks(this.#settings.limitSeconds)) {
        this.#endless = this.#describeEndless();
        run.abandon();
      }
      const { commands, hasPatch } = this.#stats.step();
      if (simulation.outcome && simulation.world.endTick === simulation.tick) run.decide(simulation.outcome);
      const [violation] = simulation.violations();
      if (violation) {
        const kind = simulation.outcome ? "leftover" : "invariant";
        return { kind, tick: simulation.tick, message: `This should never be: ${violation}.` };
      }
      const cut = this.#findCut();
      if (cut) return cut;
      this.#coverage.afterTick();
      this.#telegraphs.afterTick();
      if (hasPatch) run.updateBots();
      if (this.#determinism.length > 0) played.push({ commands, digest: digestOf(simulation) });
    }
    return this.#determinism.map((check) => check.catchUp(played)).find(Boolean);
  }

  /** The first alone: once a tick's allowance is spent, whatever comes after is cut too. */
  #findCut(): Finding | undefined {
    const [cut] = this.#run.simulation.cuts;
    if (!cut) return undefined;
    const { origin, reason, firstTick: tick } = cut;
    const message = `The script at ${placeOf(origin)} was cut, since ${reason}.`;
    return { kind: "cut", tick, origin, subject: placeKey(origin), message };
  }

  #describeEndless(): Finding {
    const health = Math.round(100 * (this.#stats.read().bossHealth.at(-1) ?? 1));
    const phase = this.#run.simulation.world.encounter?.current?.phase.id;
    const problem = this.#setup.invulnerable ? "Ships that take no damage had not finished it" : "It was undecided";
    const boss = `The boss had ${health}% of its health${phase ? `, in the phase "${phase}"` : ""}.`;
    return { kind: "endless", tick: this.tick, message: `${problem} after ${this.#settings.limitSeconds} s. ${boss}` };
  }

  #findingFor(error: unknown): Finding {
    // A second simulation that stands in mid-batch is the one that failed.
    const { tick } =
      this.#determinism.find(({ simulation }) => simulation.tick % BATCH_TICKS !== 0)?.simulation ?? this;
    const culprit = runningHook()?.name ?? "The simulation";
    if (error instanceof OutOfTime)
      return { kind: "hangs", tick, message: `${culprit} had not returned after ${this.#settings.hangSeconds} s.` };
    return { kind: "throws", tick, message: `${culprit} threw ${describeError(error)}` };
  }
}
