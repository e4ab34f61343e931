import { readFileSync } from "node:fs";
import path from "node:path";
import { Decoder } from "@colyseus/schema";
import { expect, test } from "vitest";
import { LaggedBots } from "../../src/check/play/lagged-bots.ts";
import { htmlReport } from "../../src/check/report/html.ts";
import { Progress, textReport } from "../../src/check/report/terminal.ts";
import { checkCommand } from "../../src/cli/commands/check.ts";
import { StateEncoder } from "../../src/colyseus/state-encoder.ts";
import { compileContent } from "../../src/content/compile.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { BUSY_CLASSES } from "../../src/schema/busy-classes.ts";
import { BossRoomState } from "../../src/schema/index.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { runCommand } from "../content/run-command.ts";
import { casting, check, tinyData, tinyPack } from "./packs.ts";

await loadPhysics();

function tinyRun(latencyMs: number) {
  const content = compileContent({ packs: [[{ file: "all.yaml", data: tinyData() }]] });
  return startBotRun({ content, seed: "seed-1", mode: "boss" }, [{ skill: "competent" }], {
    bots: latencyMs ? new LaggedBots(latencyMs) : undefined,
  });
}

test.each([
  [0, 3],
  [100, 6],
  [150, 8],
])("at %i ms, the answer to the first patch reaches the server on tick %i", (latencyMs, tick) => {
  const run = tinyRun(latencyMs);
  while (!run.simulation.world.ships[0]?.controls.fire) run.advance();
  expect(run.simulation.tick).toBe(tick);
  run.dispose();
});

test("a lagged bot aims from where its ship will be", () => {
  const run = tinyRun(0);
  for (let tick = 0; tick < 2; tick++) run.advance();
  const bots = new LaggedBots(500);
  bots.add(1, "expert", "a");
  const aims = Array.from({ length: 40 }, () => {
    bots.look(run.state);
    return bots.takeControls()[0]?.[1].aim ?? 0;
  });
  // The state stands still, so only the inputs in flight can have turned its aim.
  expect(Math.abs((aims[29] ?? 0) - (aims[15] ?? 0))).toBeGreaterThan(0.1);
  run.dispose();
});

test("time and bytes are those of the fight, as a client would decode it", async () => {
  const [party] = (await check(...tinyPack().flags)).bosses[0]?.parties ?? [];
  const run = tinyRun(0);
  const [encoder, decoder] = [new StateEncoder(run.state, BUSY_CLASSES), new Decoder(new BossRoomState())];
  const sizes: number[] = [];
  for (run.advance(); !run.simulation.outcome; run.advance()) {
    if (run.simulation.tick % 2 !== 0) continue;
    const patch = encoder.encodeChanges();
    decoder.decode(patch);
    sizes.push(patch.length + 13);
    encoder.discardChanges();
  }
  run.dispose();
  expect(decoder.state.tick).toBe(2 * sizes.length);
  expect(party?.bytesPerSecond).toBeCloseTo((15 * sizes.slice(1).reduce((a, b) => a + b)) / (sizes.length - 1));
  expect(party?.secondsToKill?.median).toBeCloseTo(run.simulation.tick / 30);
  expect(party).toMatchObject({ wins: 1, fights: 1, peak: { enemies: 1, markings: 0 } });
});

test("parties grow to minPlayers, and fly the loadouts in turn", async () => {
  const boss = { ...casting({ pattern: "strike", target: "everyone", damage: 150 }), minPlayers: 3 };
  const loadouts = JSON.stringify([{ loadout: { modifiers: { hull: 2 } } }, { ship: "scout" }]);
  const { bosses } = await check(...tinyPack(boss).flags, "--players", "1,2", "--loadouts", loadouts);
  expect(bosses[0]).toMatchObject({
    parties: [{ players: 3, deathsPerFight: 1 }],
    mechanics: [{ cause: "ability:dummy.blow", damagePerFight: 400, damageShare: 1, deaths: 1 }],
  });
});

test("both reports show the figures, the failure and the deaths, and keep a pack's text as text", async () => {
  const boss = { ...casting({ pattern: "strike", damage: 999 }), name: "<script>\u001b[2J" };
  const report = await check(...tinyPack({ ...boss, budgets: [{ players: 1, winRate: { min: 1 } }] }).flags);
  const [text, page] = [textReport(report), htmlReport(report)];
  expect(text).toMatch(/1 competent, 0 ms +0\/1 +0-79% +- +1\.0/);
  expect(text).toContain(`Reproduce: ${report.failures[0]?.command}`);
  expect(text).not.toContain("\u001b");
  const { x, y } = report.bosses[0]?.deaths[0] ?? expect.unreachable();
  expect(page).toContain(`<circle cx="${x}" cy="${y}"`);
  expect(page).toContain("The win rate is 0%.");
  expect(page).not.toMatch(/<script|src=|href="http/);
});

test("progress is a bar on a terminal, and ten plain lines in a pipe", () => {
  const shown = (isTTY: boolean) => {
    let output = "";
    const progress = new Progress({ isTTY, columns: 80, write: (text: string) => (output += text) } as never);
    for (let done = 1; done <= 40; done++) progress.show(done, 40);
    return output;
  };
  expect(shown(true)).toContain(`${"█".repeat(15)}${"░".repeat(15)} 20 of 40 fights`);
  expect(shown(false)).toMatch(/^(\d+ of 40 fights\n){10}$/);
});

const run = (...args: string[]) => runCommand(checkCommand().configureOutput({ writeErr: () => {} }), ...args);

test("a sound boss passes in a worker, with its HTML report", async () => {
  const { flags, folder } = tinyPack();
  const file = path.join(folder, "report.html");
  const { code, out } = await run(...flags, "--jobs", "1", "--html", file);
  expect([code, out]).toEqual([0, expect.stringMatching(/at [\d.,]+ times real time a core\.\n.*\nPassed\.$/)]);
  expect(readFileSync(file, "utf8")).toContain("No ship died");
});

test("a hook that ends its worker is a failure, with a replay up to there", async () => {
  const hooks = "onUpdate({ fight }) { if (fight.tick === 130) process.exit(3); }, isImmune: () => true";
  const { code, out } = await run(...tinyPack({}, { hooks }).flags, "--jobs", "1", "--json");
  const { failures } = JSON.parse(out);
  expect([code, failures]).toMatchObject([1, [{ kind: "throws", message: expect.stringContaining("exit code 3") }]]);
  expect(await openReplay(readFileSync(failures[0].replay))).toMatchObject({ isCut: true, lastTick: 60 });
});

test.each([
  [["--boss", "dumy"], 'Unknown boss "dumy". Did you mean "dummy"?'],
  [["--players", "1,9"], "a whole number from 1 to 8"],
  [["--skills", "godlike"], "one of novice, competent, expert"],
  [["--seed", "a"], "cannot be used with"],
  [["--loadouts", "missing.json"], "neither JSON nor a file"],
  [["--loadouts", "[{"], "not valid JSON"],
  [["--loadouts", "[]"], "the list"],
  [["--loadouts", '{"weapon":"gun"}'], 'seat 1: Unrecognized key: "weapon"'],
  [["--loadouts", '[{},{"loadout":{"modifiers":{"speed":3}}}]'], "seat 2 loadout.modifiers.speed"],
  [["--loadouts", '{"loadout":{"weapon":"gum"}}'], 'Unknown weapon "gum"'],
  [["--html", "no/such/folder/report.html"], "cannot be written"],
  [["--out", "package.json"], "is not a folder"],
])("%j is refused", async (args, message) => {
  await expect(run(...tinyPack().flags, ...args)).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringContaining(message),
  });
});
