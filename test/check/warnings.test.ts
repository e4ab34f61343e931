import { expect, test } from "vitest";
import { htmlReport } from "../../src/check/report/html.ts";
import { textReport } from "../../src/check/report/terminal.ts";
import { checkCommand } from "../../src/cli/commands/check.ts";
import { writeFiles } from "../content/files/temp-pack.ts";
import { runCommand } from "../content/run-command.ts";
import { check, tinyPack } from "./packs.ts";

/** One bot needs about ten seconds for it. */
const STURDY = { bodies: { core: { health: 450, contactDamage: 0 } } };
const abilities = { jab: { pattern: "strike", damage: 1 }, smite: { pattern: "strike", damage: 999 } };
const JABBING = { timeline: [{ cast: "jab" }, { wait: 2 }] };
const WIPING = { timeline: [{ announce: "Too slow" }, "wipe"] };
const SMITING = { timeline: [{ cast: "smite" }, { wait: 1 }] };
const NEVER_TO_SECOND = { if: "fight.players > 8", next: "second" };

const withPhases = (phases: object, interrupts: object[] = []) => ({ ...STURDY, abilities, phases, interrupts });
const saying = (kind: string, words: string) => ({ kind, boss: "dummy", message: expect.stringContaining(words) });

async function warningsOf(boss: object, ...flags: string[]) {
  const report = await check(...tinyPack(boss).flags, ...flags);
  expect(report.failures).toEqual([]);
  return report.warnings;
}

test("a boss that lasts and hurts gets no warning", async () => {
  expect(await warningsOf(withPhases({ only: JABBING }))).toEqual([]);
});

test("a boss that dies at once is pointed out, even if only a full party manages it", async () => {
  expect(await warningsOf(withPhases({ only: JABBING }), "--players", "1,8")).toEqual([
    saying("instant", "s against 8 competent, 0 ms. "),
  ]);
});

test("a party that is wiped at once is no instant kill", async () => {
  expect(await warningsOf(withPhases({ only: SMITING }))).toEqual([]);
});

test("a boss whose attacks fall short is harmless, and the advice depends on who dodged", async () => {
  const spit = { pattern: "radial_burst", telegraph: 0.5, bullet: { speed: 50, life: 0.1, damage: 9 } };
  const boss = { ...STURDY, abilities: { spit }, phases: { only: { abilities: ["spit"] } } };
  expect(await warningsOf(boss)).toEqual([saying("harmless", "in 1 fight. These bots may have dodged")]);
  expect(await warningsOf(boss, "--skills", "novice")).toEqual([saying("harmless", "reach the ships")]);
  expect(await warningsOf(boss, "--invulnerable")).toEqual([]);
});

test.each([
  ["wipes", WIPING],
  ["does damage", SMITING],
])("an enrage that %s does not make up for a harmless fight", async (_how, enrage) => {
  const boss = withPhases({ calm: {}, enrage }, [{ after: 3, next: "enrage" }]);
  expect(await warningsOf(boss)).toEqual([saying("harmless", "apart from its enrage")]);
});

test("the phase after a short introduction is no enrage", async () => {
  expect(await warningsOf(withPhases({ intro: { until: [{ after: 1, next: "main" }] }, main: JABBING }))).toEqual([]);
});

test("a phase that no fight reached is named, unless it is an enrage that wipes", async () => {
  const first = { ...JABBING, until: [NEVER_TO_SECOND] };
  const timers = [
    { after: 200, next: "fury" },
    { after: 300, next: "end" },
  ];
  expect(await warningsOf(withPhases({ first, second: JABBING, fury: SMITING, end: WIPING }, timers))).toEqual([
    { ...saying("unreached", "Check the exits"), subject: "second" },
    { ...saying("unreached", "It is an enrage"), subject: "fury" },
  ]);
});

test("a phase that the seed did not pick asks for more seeds, which settle it", async () => {
  const boss = withPhases({ first: { until: [{ after: 1, next: ["left", "right"] }] }, left: JABBING, right: JABBING });
  expect(await warningsOf(boss)).toMatchObject([saying("unreached", "more --seeds")]);
  expect(await warningsOf(boss, "--seeds", "6")).toEqual([]);
});

test("a phase counts as reached in the invulnerable fight, and in the tick that ends the level", async () => {
  const first = { ...SMITING, until: [{ health: 0.2, next: "yield" }] };
  expect(await warningsOf(withPhases({ first, yield: { timeline: ["win"] } }))).toEqual([]);
});

test("one named seed, or fights that a failure cut short, say nothing of what did not happen", async () => {
  const boss = withPhases({ first: { until: [NEVER_TO_SECOND] }, second: JABBING });
  expect(await check(...tinyPack(boss).oneFight)).toMatchObject({ passed: true, warnings: [] });
  expect(await check(...tinyPack(boss).flags, "--limit", "1")).toMatchObject({ passed: false, warnings: [] });
});

test("every report has the warnings, the content's first, as text, and the check passes", async () => {
  const { flags, folder } = tinyPack();
  writeFiles(folder, { "more.yaml": "statuses:\n  dazed:\n    duration: 1\n    name: <script> #2\n" });
  const { code, out } = await runCommand(checkCommand(), ...flags, "--jobs", "1", "--json");
  expect([code, JSON.parse(out).warnings]).toMatchObject([
    0,
    [{ kind: "content", line: 4, column: 11 }, saying("instant", "It dies in"), saying("harmless", "never landed")],
  ]);
  const report = await check(...flags);
  expect(textReport(report)).toMatch(
    /^WARN .*more\.yaml:4:11 .*\n\nWARN dummy, instant: .*\n\nWARN dummy, harmless: /m,
  );
  const page = htmlReport(report);
  expect(page).toContain('<p class="notice warn">dummy, harmless: It never landed a hit');
  expect(page).not.toContain("<script");
});

test("a mechanic that makes something for protocol 2 is pointed out, until it says so", async () => {
  const advising = 'onSpawn({ self, fight }) { fight.advise({ kind: "attack", at: self }); }';
  const undeclared = async (hooks: string) =>
    (await check(...tinyPack({}, { hooks }).flags)).warnings.filter(({ kind }) => kind === "undeclared");
  expect(await undeclared(advising)).toEqual([saying("undeclared", "A fight had advice")]);
  expect(await undeclared(`needsProtocol2: true, ${advising}`)).toEqual([]);
});
