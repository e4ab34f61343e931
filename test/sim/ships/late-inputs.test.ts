import { describe, expect, test } from "vitest";
import { near, startFight } from "../../support/fight.ts";
import { castsOf, playKit, ticks } from "./kit.ts";

describe("a dash", () => {
  const dash = (missingTicks: number) => {
    const fight = startFight({ ships: { scout: { weapon: "gun" } } });
    fight.hold({ dash: true, aim: 0 });
    fight.step();
    fight.hold({});
    fight.step();
    fight.hold("silent");
    fight.ticks(missingTicks);
    fight.hold({});
    fight.seconds(1);
    return fight.ship().x;
  };

  test.each([0, 2, 4, 6, 7, 30])("covers 334 units with %d inputs missing in the middle", (missingTicks) => {
    expect(dash(missingTicks)).toBeCloseTo(334, 0);
  });

  test("passes through attacks for no longer, however its inputs are held back", async () => {
    const abilities = "ray: { pattern: beam, sustain: 10, width: 4000, damage: 1, every: 0.01 }";
    const fight = await playKit({ abilities });
    fight.control.cast("ray");
    fight.until(() => fight.damageTo(fight.ship()));
    const before = fight.damageTo(fight.ship());
    fight.press(1, "dash");
    for (let round = 0; round < 7; round++) {
      fight.stall(1, 0.1);
      fight.step();
    }
    expect(fight.damageTo(fight.ship()) - before).toBe(30 - 6);
  });
});

test.each([0, 3, 6, 30])(
  "a lunge covers its distance, and hits at its end, with %d inputs missing",
  async (missingTicks) => {
    const fight = await playKit({ abilities: "a: { pattern: lunge, distance: 370, sustain: 0.3, damage: 5 }" });
    fight.hold(1, { aim: -Math.PI / 2 });
    fight.press(1, "ability1");
    fight.stall(1, missingTicks / 30);
    fight.advance(1);
    expect([fight.ship(), fight.damageTo(fight.boss)]).toMatchObject([near(0, -370), 5]);
  },
);

test("holding inputs back draws a lunge out by at most six ticks", async () => {
  const fight = await playKit({ abilities: "a: { pattern: lunge, distance: 300, sustain: 0.3 }" });
  fight.hold(1, { aim: 0 });
  fight.press(1, "ability1");
  for (let round = 0; round < 3; round++) {
    fight.stall(1, 4 / 30);
    fight.step();
  }
  expect([fight.ship().x, fight.slot(1, "ability1").cast]).toEqual([expect.closeTo(300, 1), undefined]);
});

describe("a missing input", () => {
  const abilities = `
    a: { pattern: stance, press: hold, while: mark }
    b: { pattern: strike, press: charge, telegraph: 1, damage: 10 }
    c: { pattern: stance, press: toggle }
    d: { pattern: stance, cooldown: 0.1 }`;

  test("keeps a hold, a charge and a toggle as they are, and starts nothing", async () => {
    const fight = await playKit({ abilities });
    fight.hold(1, { ability1: true, ability2: true, ability3: true, ability4: true });
    fight.step();
    fight.stall(1, 2.9);
    expect(castsOf(fight)).toEqual([..."abcd"]);
    ticks(fight, 2);
    const casts = (["ability1", "ability2", "ability3"] as const).map(
      (button) => fight.slot(1, button).cast !== undefined,
    );
    expect([casts, fight.damageTo(fight.boss)]).toEqual([[true, true, true], 0]);
  });

  test("is a release after three seconds, when the link is as good as dead", async () => {
    const fight = await playKit({ abilities });
    fight.hold(1, { ability1: true, ability2: true });
    fight.step();
    fight.stall(1, 3.1);
    expect([fight.stacks(fight.ship(), "mark"), fight.damageTo(fight.boss)]).toEqual([0, 10]);
  });

  test("does not make a ship stop `firing` for scripts", async () => {
    const ship = "triggers: [{ when: { becomes: self.firing }, do: [{ award: shots }] }]";
    const fight = await playKit({ abilities, ship });
    fight.hold(1, { fire: true });
    fight.step();
    fight.stall(1, 0.2);
    fight.step();
    expect(fight.result().awards).toEqual({ shots: 1 });
  });
});
