import { expect, test } from "vitest";
import { NO_CONTROLS } from "../../src/motion/index.ts";
import { predictShip, sceneAt } from "../../src/view/index.ts";
import { found, lost, near, startFight } from "../support/fight.ts";
import { snapshot } from "../sync/wire.ts";

function fired(bullet: object) {
  const fight = startFight({
    party: [{ y: 600 }, { x: 900 }],
    abilities: { shot: { pattern: "aimed_volley", bullet } },
  });
  fight.place(fight.ship(2), { x: 900, y: 900 });
  fight.cast("shot");
  fight.until(() => fight.world.volleys.length > 0);
  return { fight, volley: found(fight.world.volleys[0]) };
}

test("between two ticks, a waving bullet is on the line that the server sweeps", () => {
  const { fight, volley } = fired({ speed: 300, wave: { amplitude: 100, frequency: 3 } });
  const state = snapshot(fight);
  const at = (age: number) => found(sceneAt(state, volley.startTick + age).bullets[0]);
  expect(at(2.5)).toMatchObject(near((at(2).x + at(3).x) / 2, (at(2).y + at(3).y) / 2));
});

test("the first frame after a bullet's life shows where it ended", () => {
  const { fight, volley } = fired({ speed: 300, life: 1 });
  const state = snapshot(fight);
  expect(sceneAt(state, volley.endTick + 0.4).bullets).toMatchObject([{ ...near(0, -300), ticksLeft: 0 }]);
  expect(sceneAt(state, volley.endTick + 0.6).bullets).toEqual([]);
});

test.each([
  { ally: "turns back into its way", x: 40, isStopped: true },
  { ally: "turns back before it is in its way", x: -40, isStopped: false },
])("a player's scene foresees what becomes of a bullet when an ally $ally", ({ x, isStopped }) => {
  const { fight, volley } = fired({ speed: 600, damage: 1 });
  fight.hold({ moveX: 1 }, 2);
  fight.until(() => fight.sim.tick === volley.startTick + 21);
  const earlier = new Map([[2, { x: fight.ship(2).vx, y: 0 }]]);
  fight.hold({ moveX: -1 }, 2);
  fight.ticks(2);
  fight.place(fight.ship(2), { x, y: 0 });
  fight.ship(2).vx = 100;
  const state = snapshot(fight);
  const own = predictShip(state, 1, Array(10).fill(NO_CONTROLS));
  fight.ticks(10);
  expect(lost(fight.ship(2))).toBe(isStopped ? 1 : 0);
  expect(sceneAt(state, fight.sim.tick, { own, earlier }).bullets).toHaveLength(isStopped ? 0 : 1);
});
