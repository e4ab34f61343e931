import { expect, it } from "vitest";
import type { LevelView, Scene } from "../../src/client/index.ts";
import { headline } from "../../web/hud/messages/headlines.ts";
import { levelClock, levelGoal } from "../../web/text/level.ts";

const boss = { kind: { name: "The Sexton" } };
const mapWith = (open: boolean) => ({ doors: [{ name: "gate", open, ticksToChange: undefined }] });

const goalOf = (shown: Scene) => `${levelGoal(shown)} ${levelClock(shown)}`.trim();

function scene(level: Partial<LevelView>, rest: object = {}) {
  return {
    tick: 100,
    phase: "playing",
    arena: "none",
    level: { number: 1, cleared: false, ...level },
    ...rest,
  } as Scene;
}

it("asks the party to survive only while a clock runs", () => {
  expect(headline(undefined, scene({ ticksLeft: 900 }))).toEqual(["Level 1", "Survive until the clock runs out"]);
  expect(goalOf(scene({ ticksLeft: 900 }))).toBe("Survive 0:30");
  expect(headline(undefined, scene({}))).toEqual(["Level 1", "Find the way on"]);
  expect(goalOf(scene({}))).toBe("Find the way on");
});

it("does not count down a pause of one tick", () => {
  expect(goalOf(scene({ cleared: true, ticksLeft: 90 }))).toBe("Next level in 0:03");
  expect(goalOf(scene({ cleared: true, ticksLeft: 1 }))).toBe("");
});

it("speaks of doors in a map, and of walls elsewhere", () => {
  const fight = scene({}, { boss, map: mapWith(false) });
  expect(headline(undefined, fight)).toEqual(["The Sexton", "The doors are sealed"]);
  expect(headline(fight, scene({ cleared: true }, { map: mapWith(true) }))?.[1]).toBe("The way is open");
  expect(headline(scene({}, { boss }), scene({ cleared: true }))?.[1]).toBe("The walls are down");
});

it("tells of a boss's end when the next level follows at once, but not after a seek", () => {
  const fight = scene({}, { boss });
  expect(headline(fight, scene({ number: 2 }, { tick: 102 }))).toEqual(["The Sexton falls", "Level 2"]);
  expect(headline(fight, scene({ number: 2 }, { tick: 900 }))).toEqual(["Level 2", "Find the way on"]);
});
