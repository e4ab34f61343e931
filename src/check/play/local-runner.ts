import { setImmediate } from "node:timers/promises";
import { compileContent, type PackSources } from "../../content/compile.ts";
import { readSources } from "../../content/load.ts";
import { SECONDS_PER_TICK } from "../../motion/index.ts";
import { fileSink } from "../../replay/sink.ts";
import { ReplayWriter } from "../../replay/writer.ts";
import { TraceKeeper } from "../../run/trace/whole-trace.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { countLiveWorlds, loadPhysics } from "../../sim/physics.ts";
import { cpuSecondsSince } from "../failures/hangs.ts";
import { HookTracker } from "../failures/hook-tracker.ts";
import type { CheckSettings, FightJob, FightResult, FightRunner, FightSetup, Finding } from "../fight.ts";
import { CheckedFight, type FightOptions } from "./checked-fight.ts";

/** Plays fights one after another, in this process, each as if it were the first. */
export class LocalRunner implements FightRunner {
  readonly #settings: CheckSettings;
  #loaded: { sources: PackSources; content: Content } | undefined;

  constructor(settings: CheckSettings) {
    this.#settings = settings;
  }

  async play({ setup, replayFile, traced, timeoutSeconds }: FightJob): Promise<FightResult> {
    await loadPhysics();
    const contents = await this.#contentsFor(setup);
    const hooks = new HookTracker();
    if (hasCustomMechanics(contents.content)) hooks.start();
    const writeErrors: unknown[] = [];
    const replay = replayFile ? new ReplayWriter(fileSink(replayFile), (error) => writeErrors.push(error)) : undefined;
    const [cpuBefore, worldsBefore] = [process.cpuUsage(), countLiveWorlds()];

    const trace = traced && new TraceKeeper(traced === "events");
    const fight = new CheckedFight(setup, this.#settings, { ...contents, hooks, replay, trace, timeoutSeconds });
    while (!fight.isOver) {
      // The next batch may end the process, so the replay must have all before it.
      await replay?.drained();
      fight.playBatch();
      // Whatever a hook has put off gets its turn, as it would in a server.
      await setImmediate();
    }
    await fight.close();
    const { findings, stats, tick, timeout } = fight;
    if (stats) findings.push(...findLeftovers(hooks, countLiveWorlds() - worldsBefore));
    hooks.stop();

    if (writeErrors.length > 0) throw writeErrors[0];
    const effort = { playedSeconds: tick * SECONDS_PER_TICK, cpuSeconds: cpuSecondsSince(cpuBefore) };
    return { setup, findings, stats, trace: trace?.read(), timeout, ...effort };
  }

  /**
   * A studio's modules run afresh for each fight, so that a failure never depends on the fights before it. Each such
   * fight is checked for determinism on the same modules. The long, invulnerable ones are also checked on modules that
   * are loaded apart, which is the only check that the built-in mechanics need.
   */
  async #contentsFor({ invulnerable }: FightSetup): Promise<Pick<FightOptions, "content" | "secondContents">> {
    const content = await this.#load();
    const sharing = hasCustomMechanics(content) ? [content] : [];
    return { content, secondContents: invulnerable ? [...sharing, await this.#load()] : sharing };
  }

  async #load(): Promise<Content> {
    const { packs } = this.#settings;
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
function findLeftovers({ timerOwners }: HookTracker, liveWorlds: number): Finding[] {
  return [
    ...timerOwners.map((hook) => `A timer from ${hook} outlived the fight. Count with fight.tick instead.`),
    ...(liveWorlds > 0 ? ["A Rapier world outlived the fight. Dispose of each Simulation that a hook makes."] : []),
  ].map((message) => ({ kind: "leftover", subject: message, message }));
}
