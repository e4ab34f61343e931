import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { expect } from "vitest";
import { LocalRunner } from "../../src/check/play/local-runner.ts";
import type { CheckReport } from "../../src/check/report/report.ts";
import { runCheck } from "../../src/check/run.ts";
import { optionsOf } from "../../src/cli/commands/check.ts";
import { addCheckFlags } from "../../src/cli/flags/check.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";

/** One bot beats this boss in about three seconds. */
export function tinyData(boss: object = {}, rest: object = {}) {
  return {
    rules: { victoryPause: 0.2 },
    ships: { scout: { weapon: "gun", speed: 300, acceleration: 3000, hull: 100, shield: 0 } },
    weapons: { gun: { cooldown: 0.2, bullet: { speed: 1200, life: 1, damage: 10 } } },
    boss: { id: "dummy", bodies: { core: { health: 120 } }, ...boss },
    ...rest,
  };
}

/** The flags that check a tiny pack with one party. `hooks` is the source of an affix's hooks, for the boss to carry. */
export function tinyPack(boss: object = {}, { hooks = "", module = "", rest = {} } = {}) {
  const bodies = { core: { health: 120, affixes: ["quirk"] } };
  const code = `import { defineAffix } from "bossroom/sim";
${module}
export const quirk = defineAffix({ id: "quirk", name: "Quirk", priority: 1, ${hooks} });`;
  const folder = tempPack({
    "all.yaml": JSON.stringify(tinyData({ ...(hooks && { bodies }), ...boss }, rest)),
    ...(hooks && { "mechanics/quirk.js": code }),
  });
  const out = path.join(tempPack(), "replays");
  const where = ["--no-built-in", "--content", folder, "--out", out, "--hang-seconds", "60"];
  const flags = [...where, "--players", "1", "--skills", "competent", "--latencies", "0"];
  return { folder, out, where, flags: [...flags, "--seeds", "1"], oneFight: [...flags, "--seed", "only"] };
}

export function casting(ability: object) {
  return { abilities: { blow: ability }, phases: { only: { timeline: [{ cast: "blow" }, { wait: 60 }] } } };
}

/** The command, but with its fights played in this process. */
export async function check(...args: string[]) {
  const flags = addCheckFlags(new Command().exitOverride()).parse(args, { from: "user" });
  const options = await optionsOf(flags.opts());
  return runCheck(options, [new LocalRunner(options.settings)]);
}

/** A printed command's arguments, as this system's shell reads them. */
function argumentsOf(command: string) {
  const print = `"${process.execPath}" -p "JSON.stringify(process.argv.slice(2))"`;
  return JSON.parse(execSync(print + command.slice("bossroom".length), { encoding: "utf8" })) as string[];
}

/** The report has one failure, whose replay opens and whose command gives it again. */
export async function onlyFailure(report: CheckReport) {
  expect(report).toMatchObject({ passed: false, failures: [expect.anything()] });
  const failure = report.failures[0] ?? expect.unreachable();
  const replay = await openReplay(readFileSync(failure.replay ?? ""));
  expect(replay.header.options).toMatchObject({ boss: failure.trial.boss, seed: failure.trial.seed });
  const { kind, message, tick, trial } = failure;
  expect((await check(...argumentsOf(failure.command))).failures).toMatchObject([{ kind, message, tick, trial }]);
  return { ...failure, replay };
}
