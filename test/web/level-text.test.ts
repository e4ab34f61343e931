import { afterEach, expect, it } from "vitest";
import { DISABLES, type Scene, type ShipView, sceneAt } from "../../src/client/index.ts";
import { setTheme } from "../../web/assets/theme.ts";
import { headline } from "../../web/hud/messages/headlines.ts";
import { impairmentOf, revivalText } from "../../web/scene/ships.ts";
import { levelGoal, levelKind, levelNumber } from "../../web/text/level.ts";
import { startFight } from "../support/fight.ts";
import { snapshot } from "../sync/wire.ts";

const levels = [
  { kind: "hard", duration: 1, victoryPause: 0.5 },
  { kind: "normal", duration: 1, victoryPause: 0.5, name: "The Weir", goal: "Hold the gate" },
  { kind: "mini_boss" },
];
const wordsOf = (scene: Scene) => [levelNumber(scene.level), levelKind(scene.level), levelGoal(scene)];

/** The first scene of each level, as a client with no lobby has it. */
function openings(mode: string) {
  const fight = startFight({ runs: { boss: { levels: [{ kind: "boss" }] }, trek: { levels } }, options: { mode } });
  return fight.world.run.levels.map((_, index) => {
    fight.until(() => fight.world.progress?.number === index + 1);
    return sceneAt(snapshot(fight), fight.sim.tick);
  });
}

afterEach(() => setTheme());

it("says which level of how many it is, its kind and its goal", () => {
  const scenes = openings("trek");
  expect(scenes.map(wordsOf)).toEqual([
    ["Level 1 of 3", "Hard", "Survive"],
    ["Level 2 of 3", "Normal", "Hold the gate"],
    ["Level 3 of 3", "Mini-boss", "Defeat Target"],
  ]);
  expect(headline(undefined, scenes[1] as Scene)).toEqual(["The Weir", "Hold the gate"]);
  expect(openings("boss").map(wordsOf)).toEqual([["", "Boss", "Defeat Target"]]);
});

it("uses the pack's words", () => {
  setTheme({ words: { level: "room", boss: "horror", dash: "dodge" } });
  expect(openings("trek").map(wordsOf).at(-1)).toEqual(["Room 3 of 3", "Mini-horror", "Defeat Target"]);
  expect(impairmentOf({ kind: {}, disables: DISABLES.dash } as ShipView)).toBe("Cannot dodge");
});

it("tells a player who is down whether their revival rises or drains", () => {
  const ships = [{ reviveProgress: 0 }, { reviveProgress: 0.4, beingRevived: true }, { reviveProgress: 0.4 }];
  expect(ships.map((ship) => revivalText(ship as ShipView))).toEqual([
    expect.stringContaining("You are down"),
    "Being revived… 40%",
    "Nobody is close enough. Your revival is fading: 40%",
  ]);
});
