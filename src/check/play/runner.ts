import { setImmediate } from "node:timers/promises";
import { compileContent, type PackSources } from "../../content/compile.ts";
import { readSources } from "../../content/load.ts";
import { SECONDS_PER_TICK } from "../../motion/index.ts";
import { fileSink } from "../../replay/sink.ts";
import { ReplayWriter } from "../../replay/writer.ts";
import { TraceKeeper } from "../../run/trace/whole-trace.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { countLiveWorlds, loadPhysics } from "../../sim/physics.ts";
import { HookWatch } from "../failures/hook-tracker.ts";
import type { Conditions, Finding, TraceDetail, Trial, TrialResult } from "../fight.ts";
import { Referee, type Stage } from "./checked-fight.ts";

export interface Order {
  trial: Trial;
  /** Where to record it. */
  replayFile?: string | undefined;
  traced?: TraceDetail | undefined;
}

/** Plays fights one after another, in this process, each as if it were the first. */
export class Examiner {
  readonly #conditions: Conditions;
  #loaded: { sources: PackSources; content: Content } | undefined;

  constructor(conditions: Conditions) {
    this.#conditions = conditions;
  }

  async play({ trial, replayFile, traced }: Order): Promise<TrialResult> {
    await loadPhysics();
    const contents = await this.#contentsFor(trial);
    const hooks = new HookWatch();
    if (hasCustomMechanics(contents.content)) hooks.start();
    const writeErrors: unknown[] = [];
    const replay = replayFile ? new ReplayWriter(fileSink(replayFile), (error) => writeErrors.push(error)) : undefined;
    const [cpuBefore, worldsBefore] = [process.cpuUsage(), countLiveWorlds()];

    const trace = traced && new TraceKeeper(traced === "events");
    const referee = new Referee(trial, this.#conditions, { ...contents, hooks, replay, trace });
    for (await replay?.drained(); !referee.isOver; await replay?.drained()) {
      referee.playStretch();
      // Whatever a hook has put off gets its turn, as it would in a server.
      await setImmediate();
    }
    await referee.close();
    const { findings, measures, tick } = referee;
    if (measures) findings.push(...findLeftovers(hooks, countLiveWorlds() - worldsBefore));
    hooks.stop();

    if (writeErrors.length > 0) throw writeErrors[0];
    const { user, system } = process.cpuUsage(cpuBefore);
    const effort = { playedSeconds: tick * SECONDS_PER_TICK, cpuSeconds: (user + system) / 1e6 };
    return { trial, findings, measures, trace: trace?.read(), ...effort };
  }

  /**
   * A studio's modules run afresh for each fight, so that a failure never depends on the fights before it. Each such
   * fight gets a twin that shares the modules. The long, invulnerable ones get a twin with modules of its own too,
   * which is the only kind that the built-in mechanics need.
   */
  async #contentsFor({ invulnerable }: Trial): Promise<Pick<Stage, "content" | "twinContents">> {
    const content = await this.#load();
    const sharing = hasCustomMechanics(content) ? [content] : [];
    return { content, twinContents: invulnerable ? [...sharing, await this.#load()] : sharing };
  }

  async #load(): Promise<Content> {
    const { packs } = this.#conditions;
    if (this.#loaded && !hasCustomMechanics(this.#loaded.content)) return this.#loaded.content;
    const code = await readSources(this.#loaded ? { ...packs, builtIn: false } : packs);
    const data = this.#loaded?.sources ?? code;
    const sources = { ...code, packs: data.packs, maps: data.maps, folders: data.folders };
    this.#loaded = { sources, content: compileContent(sources) };
    return this.#loaded.content;
  }
}

export function hasCustomMechanics(content: Content): boolean {
  return content.source.mechanics.length > 0;
}

/** What the world's own invariants cannot see. */
function findLeftovers({ timerOwners }: HookWatch, liveWorlds: number): Finding[] {
  return [
    ...timerOwners.map((hook) => `A timer from ${hook} outlived the fight. Count with fight.tick instead.`),
    ...(liveWorlds > 0 ? ["A Rapier world outlived the fight. Dispose of each Simulation that a hook makes."] : []),
  ].map((message) => ({ kind: "leftover", subject: message, message }));
}
