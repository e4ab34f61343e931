import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";
import { formatProblem, loadContent } from "../../src/content/index.ts";
import { FUNCTIONS } from "../../src/sim/expressions/functions.ts";
import { COMMON_NAMES, CONTEXT_NAMES, FIGHT_PROPERTIES } from "../../src/sim/expressions/names.ts";
import { POOLS } from "../../src/sim/expressions/pools.ts";
import { AREA_PROPERTIES, BODY_PROPERTIES, BODY_TABLES } from "../../src/sim/expressions/properties.ts";
import { BUILT_IN_MECHANICS } from "../../src/sim/mechanics/built-in.ts";
import { type StageOptions, stageFight } from "../../src/testing/index.ts";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { BASE, problemsOf } from "../content/packs.ts";
import { playWithBots } from "../content/play.ts";
import { found, lost, startFight } from "../support/fight.ts";
import { withSlashes } from "../support/windows.ts";

const page = (name: string) => readFileSync(`docs/${name}.md`, "utf8");

/** The files as they stand after each code block of a page, whose first line says where it goes. */
function stepsOf(name: string): Record<string, string>[] {
  let files: Record<string, string> = {};
  return Array.from(page(name).matchAll(/^```(?:yaml|ts)\n(.*?)^```/gms), ([, block = ""]) => {
    const [, adds, file = ""] = found(/^(?:#|\/\/) (add to )?(\S+)\n/.exec(block) ?? undefined, "file name");
    files = { ...files, [file]: (adds ? files[file] : "") + block };
    return files;
  });
}

const lastStepOf = (name: string) => found(stepsOf(name).at(-1));

/** A project as `init` leaves it, with `files` written over it. */
function project(files: Record<string, string>): string {
  const root = tempPack();
  cpSync("templates/starter", path.join(root, "my-game"), { recursive: true });
  writeFiles(root, files);
  return root;
}

const loadOnBase = (root: string) =>
  loadContent({ folders: [tempPack({ "base.yaml": BASE }), path.join(root, "my-game")], builtIn: false });

describe("first-boss.md", () => {
  test("the pack is valid after every step", async () => {
    const steps = stepsOf("first-boss");
    expect(steps).toHaveLength(6);
    for (const files of steps) expect((await loadOnBase(project(files))).bosses.has("tidecaller")).toBe(true);
  });

  test("the mistake is reported as the page shows", async () => {
    const [files, name] = [found(stepsOf("first-boss")[2]), "my-game/bosses/tidecaller.yaml"];
    const root = project({ ...files, [name]: found(files[name]).replace("cast: breaker", "cast: braker") });
    const problems = await loadOnBase(root).then(() => [], problemsOf);
    const lines = problems.map((problem) =>
      formatProblem({ ...problem, file: withSlashes(path.relative(root, problem.file)) }),
    );
    expect(page("first-boss")).toContain(`\`\`\`text\n${lines.join("\n")}\n\`\`\``);
  });

  test("bots beat the finished boss, and meet each of its attacks", async () => {
    const content = await loadContent({ folders: [path.join(project(lastStepOf("first-boss")), "my-game")] });
    expect(playWithBots(content, 2)).toMatchObject({
      outcome: "victory",
      phases: ["calm", "rising", "storm"],
      causes: expect.arrayContaining(["ability:tidecaller.spray", "ability:tidecaller.breaker", "ability:swell"]),
    });
  });
});

async function staged(options: StageOptions) {
  const fight = await stageFight(options);
  onTestFinished(() => fight.dispose());
  return fight;
}

describe("scripting.md", () => {
  const stage = (step: number, party: number) =>
    staged({ folders: [path.join(project(found(stepsOf("scripting")[step])), "my-game")], boss: "golem", party });

  test("the first golem answers only a hard hit, and only every three seconds", async () => {
    const fight = await stage(0, 2);
    for (const damage of [99, 100, 100]) {
      fight.hit(fight.boss, damage, fight.ship(2));
      fight.advance(0.5);
    }
    expect(fight.events("started", { id: "rubble" })).toMatchObject([{ target: { id: 2 } }]);
  });

  test("the second takes double from behind, and reels when its bar is full", async () => {
    const fight = await stage(1, 1);
    fight.hit(fight.boss, 100);
    fight.place(fight.ship(), { x: 0, y: -900 });
    fight.hit(fight.boss, 100);
    fight.step();
    expect([fight.damageTo(fight.boss), fight.meter("cracks", fight.boss)]).toEqual([300, 300]);
    fight.hit(fight.boss, 100);
    fight.step();
    expect([fight.stacks(fight.boss, "reeling"), fight.result().awards]).toEqual([1, { toppled: 1 }]);
  });

  test("the third crushes a ship that nobody frees, and bots free it", async () => {
    const fight = await stage(2, 2);
    fight.until(() => fight.bodies("fist").length > 0);
    fight.advance(8.1);
    expect(fight.events("died", { cause: "fist" })).toHaveLength(1);

    const flown = await stage(2, 2);
    for (const seat of [1, 2]) flown.handToBot(seat);
    flown.until(() => flown.outcome);
    expect([flown.outcome, flown.events("detached").length > 0, flown.events("died", { cause: "fist" })]).toEqual([
      "victory",
      true,
      [],
    ]);
  });
});

describe("heroes.md", () => {
  const stage = (bot?: "competent") =>
    staged({
      folders: [path.join(project(lastStepOf("heroes")), "my-game")],
      mode: "crusade",
      party: [
        { ship: "paladin", bot },
        { ship: "lancer", bot, x: 200 },
      ],
    });

  test("the paladin does what its descriptions say, and its run has upgrades and a salute", async () => {
    const fight = await stage();
    fight.hit(fight.ship(2), 100);
    fight.hold(1, { aimAt: fight.ship(2) });
    fight.press(1, "ability2");
    fight.hold(1, { aimAt: fight.boss, ability1: true });
    fight.step();
    fight.hit(fight.ship(), 100);
    expect([fight.ship(2).hp, fight.damageTo(fight.ship())]).toEqual([90, 0]);

    fight.send(1, "salute", { style: "solemn" });
    expect(fight.scene().cues).toContainEqual(expect.objectContaining({ text: "A solemn salute" }));
    fight.control.win();
    fight.step();
    expect(fight.offer().toSorted()).toEqual(["keen", "stout"]);
  });

  test("a bot swings, and brings down judgement", async () => {
    const fight = await stage("competent");
    const used = () =>
      ["strike_one", "strike_two", "judgement"].every((cause) => fight.events("dealt", { cause }).length > 0);
    expect(fight.until(used)).toBe(true);
  });
});

describe("mechanics.md", () => {
  test("the effect and the affix that runs it do what they say", async () => {
    const content = await loadOnBase(project(lastStepOf("mechanics")));
    const fight = await staged({ content, boss: "first", party: [{ x: 300 }] });
    const trickster = found(fight.control.spawn("trickster", { x: -500, y: 0 }));
    for (let hit = 0; hit < 3; hit++) fight.hit(trickster, 1);
    fight.advance(0.1);
    expect([fight.ship().x, trickster.x]).toEqual([-500, 300]);
  });

  test("the affix, the pattern and the behaviour do what they say", async () => {
    const content = await loadOnBase(project(lastStepOf("mechanics")));
    const party = [{ ship: "lancer", x: 560 }, { ship: "lancer" }];
    const fight = startFight({ party, options: { content, boss: "first" } });
    const imp = fight.spawn("imp", { x: 0, y: 900 });
    fight.seconds(4.1);
    expect(fight.world.ships.map(({ record }) => record.damageTaken.get("ability:eclipse"))).toEqual([undefined, 30]);

    fight.seconds(1);
    expect(imp.vy).toBeLessThan(0);
    fight.hit(imp, 10);
    fight.seconds(1);
    expect([lost(imp), imp.vy > 0]).toEqual([10, true]);

    fight.kill(imp);
    expect(fight.world.volleys).toMatchObject([{ count: 12, source: { cause: "affix:vengeful" } }]);
  });

  test.each([
    ["params", "Params", "p."],
    ["fight", "Fight extends BodyControl, ScriptControl", "fight."],
    ["body-control", "BodyControl", "fight."],
    ["script-control", "ScriptControl", "fight."],
  ])("every member of %s is there", (file, name, prefix) => {
    const source = readFileSync(`src/sim/mechanics/${file}.ts`, "utf8").split(`export interface ${name} {`)[1] ?? "";
    const members = Array.from(source.matchAll(/^ {2}(?:readonly )?(\w+)/gm), ([, member]) => prefix + member);
    expect(members.length).toBeGreaterThan(15);
    expect(members.filter((member) => !new RegExp(`${member}[(\`]`).test(page("mechanics")))).toEqual([]);
  });
});

test("the starter's TypeScript and that of both pages has no type errors", () => {
  const root = project({
    ...lastStepOf("first-boss"),
    ...lastStepOf("mechanics"),
    "package.json": '{"type":"module"}',
  });
  const { config } = ts.readConfigFile(path.join(root, "my-game/tsconfig.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, path.join(root, "my-game"));
  const program = ts.createProgram(fileNames, {
    ...options,
    lib: ["lib.es2023.d.ts"],
    paths: { "bossroom/sim": [path.resolve("src/sim/index.ts")] },
  });
  expect(fileNames).toHaveLength(6);
  const errors = fileNames.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});

describe("content.md", () => {
  interface Schema {
    const?: string;
    enum?: string[];
    default?: unknown;
    anyOf?: Schema[];
    properties?: Record<string, Schema>;
  }
  const reference = page("content");
  const schema = JSON.parse(readFileSync("content/bossroom.schema.json", "utf8"));
  const section = (heading: string) => reference.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`)) ?? "";

  /** Whether the text has the key, with its default beside it if that is a plain value. */
  function documents(text: string, key: string, { default: fallback }: Schema): boolean {
    if (fallback === undefined || typeof fallback === "object") return text.includes(`\`${key}\``);
    const shown = typeof fallback === "string" ? `\`${fallback}\`` : fallback;
    return text.includes(`\`${key}\` (${shown})`) || text.includes(`| \`${key}\` | ${shown} |`);
  }

  test.each(BUILT_IN_MECHANICS.filter(({ kind }) => kind !== "effect"))(
    "has the $kind $id, with each parameter and its default",
    (mechanic) => {
      const { kind, id } = mechanic;
      const forms: Schema[] = schema.definitions[kind === "pattern" ? "ability" : kind].anyOf;
      const { properties = {} } = found(forms.find((form) => form.properties?.[kind]?.const === id));
      const table = section({ affix: "Affixes", pattern: "Patterns", behaviour: "Behaviours", effect: "" }[kind]);
      const row = found(table.split("\n").find((line) => line.startsWith(`| \`${id}\` |`)));
      const linked = [
        kind === "pattern" && "Abilities",
        row.includes("(#hits)") && "Hits",
        row.includes("(#zones)") && "Zones",
      ];
      const text = [row, ...linked.map((heading) => (heading ? section(heading) : ""))].join("\n");
      const own = Object.entries(properties).filter(([key]) => ![kind, "name", "meta"].includes(key));
      expect(own.filter(([key, param]) => !documents(text, key, param))).toEqual([]);
      if (mechanic.kind === "affix") expect(row).toContain(`| ${mechanic.priority} |`);
    },
  );

  test.each(BUILT_IN_MECHANICS.filter(({ kind }) => kind === "effect"))(
    "the scripting reference has $id, with each key and its default",
    ({ id }) => {
      const [, effects = ""] = page("scripting-reference").split("## Effects");
      const row = found(effects.split("\n").find((line) => line.startsWith(`| \`${id}\``)));
      const forms: Schema[] = schema.definitions.effect.anyOf;
      const { properties = {} } =
        forms.find(
          (form) => Object.keys(form.properties ?? {}).find((key) => key !== "if") === (id === "if" ? "then" : id),
        ) ?? {};
      expect(Object.entries(properties).filter(([key, param]) => key !== "if" && !documents(row, key, param))).toEqual(
        [],
      );
    },
  );

  test("the scripting reference has every name, property and function of expressions", () => {
    const tables = [
      CONTEXT_NAMES,
      COMMON_NAMES,
      FIGHT_PROPERTIES,
      BODY_PROPERTIES,
      AREA_PROPERTIES,
      BODY_TABLES,
      FUNCTIONS,
      POOLS,
    ];
    const names = tables.flatMap((table) => Object.keys(table));
    expect(names.filter((name) => !new RegExp(`\`${name}[\`(.]`).test(page("scripting-reference")))).toEqual([]);
  });

  test("has every other key and every fixed word", () => {
    const names = new Set<string>();
    JSON.stringify(schema, (_key, node: Schema | null) => {
      for (const name of [...Object.keys(node?.properties ?? {}), ...(node?.enum ?? [])]) names.add(name);
      return node;
    });
    expect(names.size).toBeGreaterThan(150);
    const code = new Set(
      `${reference}${page("scripting-reference")}${page("heroes")}${page("assets")}`
        .replace(/^```.*$/gm, "")
        .match(/`[^`\n]+`/g)
        ?.flatMap((span) => span.match(/[\w$]+/g) ?? []),
    );
    expect([...names].filter((name) => !code.has(name))).toEqual([]);
  });
});
