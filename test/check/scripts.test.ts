import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { textReport } from "../../src/check/report/terminal.ts";
import { checkCommand } from "../../src/cli/commands/check.ts";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { runCommand } from "../content/run-command.ts";
import { withSlashes } from "../support/windows.ts";
import { check, onlyFailure, tinyPack } from "./packs.ts";

const JABBING = { timeline: [{ cast: "jab" }, { wait: 2 }] };
const BOSS = {
  bodies: { core: { health: 300 } },
  abilities: { jab: { pattern: "strike", damage: 1 } },
  phases: { only: JABBING },
};
const NOTHING = [{ heal: 0 }];
const NEVER = "fight.players > 8";

describe("--trace", () => {
  test("prints what the manual shows", async () => {
    const manual = readFileSync("docs/check.md", "utf8").split("## The trace")[1] ?? "";
    const [pack = "", command = "", sample = ""] = Array.from(
      manual.matchAll(/^```\w+\n(.*?)^```/gms),
      ([, text]) => text,
    );
    const root = tempPack({ "demo/bell.yaml": pack });
    const words = command.trim().split(" ").slice(2);
    const args = words.map((word) => (word === "demo" ? path.join(root, word) : word));
    const { code, out } = await runCommand(checkCommand(), ...args, "--jobs", "1");
    expect([code, `${withSlashes(out.replaceAll(root + path.sep, "")).split("\n\n")[0]}\n`]).toEqual([0, sample]);
  });

  test("takes all of a few fights and the first of many, and changes none", async () => {
    const { flags } = tinyPack(BOSS);
    const [plain, few] = [await check(...flags), await check(...flags, "--trace")];
    expect(plain).not.toHaveProperty("traces");
    expect(few.traces?.map(({ trial }) => trial.invulnerable)).toEqual([true, false]);
    expect(few.bosses[0]?.health).toEqual(plain.bosses[0]?.health);
    const many = await check(...flags, "--seeds", "4", "--trace-events");
    expect(many.traces).toMatchObject([
      { lines: expect.arrayContaining([expect.objectContaining({ type: "event" })]) },
    ]);
  });

  test("lets no pack write to the terminal", async () => {
    const boss = { phases: { only: { timeline: [{ announce: "\u001b[2J\u009b2J\u202e\nPassed." }, { wait: 60 }] } } };
    const text = textReport(await check(...tinyPack(boss).oneFight, "--trace"));
    expect(text).toMatch(/announce ".*Passed\."/);
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});

test("a script that is cut fails, with its file and line", async () => {
  const { flags, folder } = tinyPack({ bodies: { core: { health: 120, abilities: ["echo"] } } });
  const lines = ["abilities:", "  echo:", "    pattern: strike", "    damage: 0", "    triggers:"];
  const loop = [
    "      - { when: started, do: [signal: ring] }",
    "      - { when: { signal: ring }, do: [signal: ring] }",
  ];
  writeFiles(folder, { "echo.yaml": [...lines, ...loop].join("\n") });
  const file = path.join(folder, "echo.yaml");
  expect(await onlyFailure(await check(...flags))).toMatchObject({
    ...{ kind: "cut", file, line: 7, field: "abilities.echo.triggers[1]" },
    message: `The script at ${file}:7 was cut, since 64 triggers in a row set each other off in one tick.`,
  });
  expect((await check(...flags, "--trace")).traces?.[0]?.lines).toContainEqual(
    expect.objectContaining({ type: "cut" }),
  );
});

describe("warnings", () => {
  async function warningsOf(boss: object, rest = {}) {
    const report = await check(...tinyPack({ ...BOSS, ...boss }, { rest }).flags);
    expect(report.failures).toEqual([]);
    return report.warnings.map((warning) => `${"field" in warning ? warning.field : warning.kind}: ${warning.message}`);
  }
  const saying = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

  test("say why a trigger never fired", async () => {
    const triggers = [
      { when: "damaged", of: "boss", if: "self.healthShare < 0.5", do: NOTHING },
      { when: "damaged", of: "boss", if: "amount > 0 and amount > 99", do: [{ signal: "ouch" }] },
      { when: { signal: "ouch" }, do: NOTHING },
      { when: { becomes: NEVER }, do: NOTHING },
      { when: { after: 100 }, do: NOTHING },
      { when: "died", of: "ships", do: NOTHING },
    ];
    expect(await warningsOf({ triggers })).toEqual(
      saying(
        /^boss.triggers\[1\]: The trigger at .*all.yaml:1 never fired.*refused each time, since amount > 99 is false/,
        /^boss.triggers\[2\].*`signal: ouch`, never came\.$/,
        /^boss.triggers\[3\].*`fight.players > 8` never became true/,
        /^boss.triggers\[4\].*never lasted that long/,
        /^boss.triggers\[5\].*its `of` names\. That is fine if/,
      ),
    );
  });

  test("cover what the boss brought, and nothing else of the pack", async () => {
    const idle = [{ when: "healed", do: NOTHING }];
    const rest = {
      enemies: { imp: { health: 1, triggers: idle }, stranger: { health: 1, triggers: idle } },
      statuses: { marked: { duration: 1, triggers: [{ when: "removed", do: NOTHING }] } },
      ships: { scout: { weapon: "gun", triggers: idle } },
    };
    const triggers = [{ when: "started", do: [{ spawn: { enemy: "imp" } }, { status: "marked", to: "ships" }] }];
    expect((await warningsOf({ triggers }, rest)).sort()).toEqual(saying(/^enemies.imp/, /^statuses.marked/));
    const enemies = { ghost: { health: 1, triggers: idle } };
    expect(await warningsOf({ enemies })).toEqual(saying(/No fight had the enemy dummy.ghost/));
  });

  test("leave out what only a worse party would set off", async () => {
    const spit = { pattern: "radial_burst", bullet: { speed: 9, life: 0.1, triggers: [{ when: "hit", do: NOTHING }] } };
    const triggers = [
      { when: "started", do: [{ cast: "spit" }] },
      { when: { after: 100 }, do: ["wipe"] },
      { when: { becomes: NEVER }, do: [{ goto: "doom" }] },
    ];
    const doom = { timeline: ["wipe"], triggers: [{ when: "started", do: NOTHING }] };
    const boss = { abilities: { ...BOSS.abilities, spit }, triggers, phases: { only: JABBING, doom } };
    expect(await warningsOf(boss)).toEqual([]);
  });

  test("name the `goto` to a phase, and the final phase that keeps a fight from it", async () => {
    const first = { ...JABBING, until: [{ after: 1, next: "last" }] };
    const triggers = [{ when: { becomes: "fight.time > 2" }, do: [{ goto: "lost" }] }];
    expect(await warningsOf({ triggers, phases: { first, last: { ...JABBING, final: true }, lost: JABBING } })).toEqual(
      saying(/"lost".* Check the `goto` at .*all.yaml:1\. Nothing leads out of the final phase "last"\.$/),
    );
  });

  test("take a timed `goto` for an enrage, unless its phase goes back", async () => {
    const withFury = async (fury: object) => {
      const triggers = [{ when: { after: 100 }, do: [{ goto: "fury" }] }];
      return (await warningsOf({ triggers, phases: { only: JABBING, fury } }))[0];
    };
    expect(await withFury(JABBING)).toContain("It is an enrage");
    expect(await withFury({ timeline: [{ wait: 5 }, { goto: "previous" }] })).toContain("Check the `goto`");
  });
});

describe("a studio's code", () => {
  const effect = (run: string) => {
    const { folder, oneFight } = tinyPack({ triggers: [{ when: { after: 0.2 }, do: ["zap"] }] });
    const lines = ['import { defineEffect } from "bossroom/sim";', 'export const zap = defineEffect({ id: "zap",'];
    writeFiles(folder, { "mechanics/zap.js": [...lines, `run({ self, fight }) { ${run} } });`].join("\n") });
    return oneFight;
  };
  const handler = (code: string) =>
    tinyPack({}, { hooks: `onSpawn({ self, fight }) {\nfight.on("damaged", () => { ${code} }); }` }).oneFight;

  describe.each([
    ['run of the effect "zap"', effect, "zap.js:3"],
    ['the "damaged" handler of the affix "quirk"', handler, "quirk.js:4"],
  ])("in %s", (name, packWith, place) => {
    test.each([
      ["throws", "fight.hit(self, { damage: -1 })"],
      ["nondeterministic", "fight.drive(self, 99 * Math.random(), 0, 3)"],
      ["nondeterministic", 'fight.award("luck", Math.random())'],
      ["leftover", "setTimeout(() => {}, 60_000).unref()"],
    ])("is blamed when it %s: %s", async (kind, code) => {
      const { failures } = await check(...packWith(code));
      expect(failures).toMatchObject([{ kind, message: expect.stringContaining(name) }]);
      if (kind === "throws") expect(failures[0]?.message).toContain(place);
    });

    test("passes when it is sound", async () => {
      expect((await check(...packWith("fight.drive(self, 99 * fight.random(), 0, 3)"))).failures).toEqual([]);
    });
  });
});

test("the health curve counts a pool once", async () => {
  const [part, rock] = [
    { health: 100, healthPool: "worm" },
    { health: 100, untargetable: true, at: { x: 500 } },
  ];
  const bodies = { head: { ...part, at: { y: -300 } }, tail: { ...part, at: { y: 300 } }, rock };
  const triggers = [{ when: "started", do: [{ kill: "rock" }, { status: "safe", to: "boss" }] }];
  const boss = { bodies, triggers, statuses: { safe: { duration: 2, damageTaken: 0 } } };
  expect((await check(...tinyPack(boss).oneFight)).bosses[0]?.health[0]?.percent[1]).toBe(50);
});

test.each([
  ["a wipe", { phases: { only: { timeline: [{ wait: 1 }, "wipe"] } } }],
  ["`lose`", { lose: "fight.time > 1" }],
])("a boss that %s ends fails only if invulnerable ships cannot beat it either", async (_, ending) => {
  const beatable = await check(...tinyPack(ending).flags);
  expect(beatable).toMatchObject({ passed: true, bosses: [{ parties: [{ wins: 0 }] }] });
  const immune = tinyPack({ ...ending, bodies: { core: { health: 120, damageTaken: 0 } } });
  const { failures } = await check(...immune.flags, "--limit", "4");
  expect(failures).toMatchObject([{ kind: "endless", trial: { invulnerable: true } }]);
});
