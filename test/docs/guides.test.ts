import { describe, expect, onTestFinished, test } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { type StageOptions, stageFight } from "../../src/testing/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";

import { playWithBots } from "../content/play.ts";
import { found, lost, startFight } from "../support/fight.ts";
import { blockWith, readPage } from "./pages.ts";
import { followPage, loadOnBase } from "./project.ts";

// That every example loads is in yaml.test.ts. Here they are played, to see that they do what their pages say.

/** The pack that a guide has built by its end, or by the first block that has `step` in it. */
function packOf(name: string, step?: string) {
  const page = readPage(`docs/${name}.md`);
  return followPage(tempPack(), page, step === undefined ? undefined : blockWith(page, step));
}

async function staged(pack: string, options: StageOptions) {
  const fight = await stageFight({ content: await loadOnBase(pack), ...options });
  onTestFinished(() => fight.dispose());
  return fight;
}

test("the README's boss is ten lines, and answers a hit with a rock, every two seconds", async () => {
  const { code } = blockWith(readPage("README.md"), "boss:");
  expect(code.trim().split("\n")).toHaveLength(10);
  const party = [{ x: -400 }, { x: 400 }];
  const fight = await staged(tempPack({ "sentry.yaml": code }), { boss: "sentry", party });
  fight.advance(3);
  for (const seat of [2, 1]) {
    fight.hit(fight.boss, 1, fight.ship(seat));
    fight.step();
  }
  const rockDamage = () => [1, 2].map((seat) => fight.damageTo(fight.ship(seat), "rockfall"));
  fight.advance(1);
  expect(rockDamage()).toEqual([0, 0]);
  fight.advance(1);
  expect(rockDamage()).toEqual([0, 30]);
  fight.hit(fight.boss, 1, fight.ship(1));
  fight.advance(1.5);
  expect(rockDamage()).toEqual([30, 30]);
});

test("bots beat the boss of first-boss.md, and meet each of its attacks", async () => {
  expect(playWithBots(await loadContent({ folders: [packOf("first-boss")] }), 2)).toMatchObject({
    outcome: "victory",
    phases: ["calm", "rising", "storm"],
    causes: expect.arrayContaining(["ability:tidecaller.spray", "ability:tidecaller.breaker", "ability:swell"]),
  });
});

test("in the dungeon of maps.md, killing the guards opens the doors, and the lair starts the boss", async () => {
  const fight = await staged(packOf("maps"), { mode: "delve" });
  const map = found(fight.control.map);
  const areOpen = () => ["guardroom_out", "portcullis"].map((door) => map.isOpen(door));
  fight.place(fight.ship(), found(map.points("guards")[0]));
  fight.until(() => fight.bodies("orb").length > 0);
  expect(areOpen()).toEqual([false, false]);
  for (const guard of fight.bodies("orb")) fight.hit(guard, 1000);
  fight.advance(1);
  expect(areOpen()).toEqual([true, true]);
  fight.place(fight.ship(), found(map.points("boss")[0]));
  expect(fight.until(() => fight.scene().boss?.kind.id, 10)).toBe("sexton");
});

describe("scripting.md", () => {
  const stage = (step: string, party: number) => staged(packOf("scripting", step), { boss: "golem", party });

  test("the first golem answers only a hard hit, and only every three seconds", async () => {
    const fight = await stage("amount >= 100", 2);
    for (const damage of [99, 100, 100]) {
      fight.hit(fight.boss, damage, fight.ship(2));
      fight.advance(0.5);
    }
    expect(fight.events("started", { id: "rubble" })).toMatchObject([{ target: { id: 2 } }]);
  });

  test("the second takes double from behind, and reels when its bar is full", async () => {
    const fight = await stage("cracks", 1);
    fight.hit(fight.boss, 100);
    fight.place(fight.ship(), { x: 0, y: -900 });
    fight.hit(fight.boss, 100);
    fight.step();
    expect([fight.damageTo(fight.boss), fight.meter("cracks", fight.boss)]).toEqual([300, 300]);
    fight.hit(fight.boss, 100);
    fight.step();
    expect([fight.stacks(fight.boss, "reeling"), fight.result().awards]).toEqual([1, { toppled: 1 }]);
  });

  test("bots free the ship that the third has grabbed", async () => {
    const flown = await stageFight({ folders: [packOf("scripting", "captive")], boss: "golem", party: 2 });
    onTestFinished(() => flown.dispose());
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
    staged(packOf("heroes"), {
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
    const fight = await staged(packOf("mechanics"), { boss: "first", party: [{ x: 300 }] });
    const trickster = found(fight.control.spawn("trickster", { x: -500, y: 0 }));
    for (let hit = 0; hit < 3; hit++) fight.hit(trickster, 1);
    fight.advance(0.1);
    expect([fight.ship().x, trickster.x]).toEqual([-500, 300]);
  });

  test("the affix, the pattern and the behaviour do what they say", async () => {
    const content = await loadOnBase(packOf("mechanics"));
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
});
