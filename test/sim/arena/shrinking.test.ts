import { expect, test } from "vitest";
import { drive } from "../../../src/sim/moving/push.ts";
import { lost, near, startFight } from "../../support/fight.ts";

test("a circle closes for 30 seconds and then locks, pushing ships in, with no colliders", () => {
  const fight = startFight({ boss: { arena: { radius: 800 } }, party: [{ x: 1500 }] });
  const arena = () => [
    fight.world.arena?.state,
    fight.world.arena?.footprint.currentR,
    fight.world.arena?.positions.radius(),
  ];
  expect([arena(), fight.world.physics.walls]).toEqual([["closing", 1600, 800], []]);
  fight.seconds(15);
  expect(arena()).toEqual(["closing", 1200, 800]);
  expect(fight.ship()).toMatchObject(near(1180, 0));
  expect(fight.until(() => fight.world.arena?.state === "locked")).toBe(450);
  expect(arena()).toEqual(["locked", 800, 800]);
  expect(fight.ship()).toMatchObject(near(780, 0));
});

test("a rectangle closes on each axis, also on a ship whose input is late", () => {
  const arena = { width: 1000, height: 600, closing: 2, startScale: 3 };
  const fight = startFight({ boss: { arena }, party: [{ x: 1400, y: -850 }] });
  fight.hold("silent");
  fight.seconds(1);
  expect(fight.world.arena?.footprint).toMatchObject({ currentW: 2000, currentH: 1200, targetW: 1000, targetH: 600 });
  expect(fight.ship()).toMatchObject(near(980, -580));
});

test.each([{ radius: 400 }, { width: 800, height: 800 }])(
  "%o leashes the boss and anchors, and culls adds that have moved, without a death",
  (size) => {
    const fight = startFight({
      boss: { arena: { ...size, closing: 2 } },
      core: { affixes: [{ affix: "shielded", anchor: "dummy", count: 1 }] },
      enemies: { bomb: { health: 1, behaviour: "hold", affixes: ["volatile"] } },
    });
    const [anchor] = fight.adds;
    if (anchor) fight.place(anchor, { x: 700, y: 0 });
    const [outer, inner] = [fight.spawn("bomb", { x: -610, y: 0 }), fight.spawn("bomb", { x: 0, y: 300 })];
    const planted = fight.spawn("bomb", { x: 0, y: 610 });
    drive(fight.world, outer, -1, 0, 1);
    // The edge comes in by 200 a second, from 800.
    expect(fight.until(() => !outer.alive)).toBe(29);
    expect(fight.world.zones).toEqual([]);
    fight.seconds(2);
    expect([fight.boss, anchor, inner, planted]).toMatchObject([
      near(0, -350),
      { alive: true, ...near(380, 0) },
      { alive: true },
      { alive: true, ...near(0, 382) },
    ]);
    expect(lost(fight.ship())).toBe(0);
  },
);

test("bullets are culled at the current footprint, not the target", () => {
  const fight = startFight({ boss: { arena: { radius: 500, closing: 3000 } } });
  fight.hold({ fire: true });
  fight.step();
  fight.hold({});
  // 30 a tick, to an edge that is still near 1000.
  expect(fight.until(() => fight.world.liveBullets === 0)).toBe(34);
});
