import { describe, expect, test } from "vitest";
import { found } from "../../support/fight.ts";
import { awards, play } from "./play.ts";

async function casting(ability: string, party: { x?: number; y?: number }[], more = "") {
  const fight = await play(`abilities:\n  it_: ${ability}\n${more}`, { party });
  fight.control.cast("it_");
  return Object.assign(fight, { damages: () => party.map((_, index) => fight.damageTo(fight.ship(index + 1))) });
}

describe("a zone", () => {
  test("that spreads hits each ship once, as it reaches it, and clients see it grow", async () => {
    const fight = await casting(
      "{ pattern: zone, on: self, shape: ring, innerRadius: 10, radius: 50, growth: 600, linger: 2, damage: 5 }",
      [{ y: 0 }, { y: 300 }, { y: 1300 }],
    );
    fight.advance(1.3);
    expect([fight.damages(), fight.scene().zones]).toMatchObject([[5, 0, 0], [{ reach: 650, span: 610 }]]);
    fight.advance(2);
    expect(fight.damages()).toEqual([5, 5, 0]);
  });

  test("travels the way that it points, and hits by its edge if it says so", async () => {
    const party = [{ y: 0 }, { x: 65, y: 200 }];
    const [centre, edge] = await Promise.all(
      [false, true].map((byEdge) =>
        casting(`{ pattern: zone, on: self, radius: 50, speed: 500, linger: 2, byEdge: ${byEdge}, damage: 5 }`, party),
      ),
    );
    for (const fight of [centre, edge]) fight?.advance(3);
    expect([centre?.damages(), edge?.damages()]).toEqual([
      [5, 0],
      [5, 5],
    ]);
  });

  test("that needs sight spares who is behind cover", async () => {
    const fight = await casting(
      "{ pattern: zone, on: self, radius: 5000, needsSight: true, damage: 5 }",
      [{ y: 0 }, { x: 300 }],
      "boss: { terrain: [{ pillars: 1, at: { y: -200 } }] }",
    );
    fight.advance(1);
    expect(fight.damages()).toEqual([0, 5]);
  });

  test("has its own triggers: who enters leaves, and a hit can make it grow", async () => {
    const fight = await casting(
      `{ pattern: zone, at: centre, radius: 100, linger: 3, every: 1, damage: 1, triggers: [
        { when: hit, do: [{ resize: zone, by: 50 }] }, { when: entered, do: [{ status: mark, to: target }] },
        { when: left, do: [{ remove: mark, from: target }] }, { when: expired, do: [{ award: radius, amount: zone.radius }] }] }`,
      [{ y: 0 }, { x: 190 }],
    );
    const marks = () => [1, 2].map((seat) => fight.stacks(fight.ship(seat), "mark"));
    fight.advance(2);
    expect([marks(), fight.scene().zones[0]?.reach]).toEqual([[1, 1], 200]);
    fight.advance(2);
    expect([marks(), fight.damages(), awards(fight)]).toEqual([[0, 0], [4, 2], { radius: 400 }]);
  });

  test("as a tether hits who crosses it, not its ends, and can snap", async () => {
    const fight = await casting(
      `{ pattern: zone, shape: tether, target: farthest, width: 30, linger: 60, every: 9, damage: 5, triggers: [
        { when: { becomes: zone.length > 1000 }, do: [{ clear: zone }, { award: snapped, to: target }] }] }`,
      [{ y: 300 }, { y: 0 }, { x: 200 }],
    );
    fight.advance(1);
    expect([fight.damages(), fight.scene().zones]).toMatchObject([[0, 5, 0], [{ shape: "line", reach: 750 }]]);
    fight.hold(1, { moveY: 1 });
    fight.advance(1);
    expect([fight.scene().zones, fight.result().players[0]?.awards]).toEqual([[], { snapped: 1 }]);
  });
});

describe("a bullet", () => {
  const shot = (keys: string): string => `{ pattern: aimed_volley, bullet: { speed: 600, damage: 5, ${keys} } }`;

  test("pierces as many bodies as it says, each once", async () => {
    const fight = await casting(shot("pierce: 1"), [{ y: 0 }, { y: 100 }, { y: 200 }]);
    fight.advance(3);
    expect(fight.damages()).toEqual([5, 5, 0]);
  });

  test.each(["arena: sealed", "arena: { radius: 700, startScale: 1 }", "terrain: [{ pillars: 1, at: { y: 400 } }]"])(
    "bounces with %s, and each bounce is announced as early as any attack",
    async (setting) => {
      const fight = await casting(shot("bounces: 1, life: 9"), [{ y: 0 }], `boss: { ${setting} }`);
      fight.place(fight.ship(), { x: 200, y: 0 });
      const rebound = fight.until(() =>
        fight.seconds > 0.5 ? fight.scene().bullets.find(({ vy }) => vy < 0) : undefined,
      );
      expect([rebound.ticksToLaunch, Math.round(rebound.vx)]).toEqual([9, expect.closeTo(0)]);
      fight.advance(0.4);
      fight.place(fight.ship(), { x: 0, y: 0 });
      fight.advance(9);
      expect([fight.damages(), fight.scene().bullets]).toEqual([[5], []]);
    },
  );

  test("that hits before its wall does not bounce", async () => {
    const fight = await casting(shot("bounces: 3"), [{ y: 1350 }]);
    fight.until(() => fight.damages()[0]);
    expect(fight.scene().bullets).toEqual([]);
  });

  test("homes on a ship that has stepped aside, where a straight one misses", async () => {
    const fights = await Promise.all([0, 120].map((homing) => casting(shot(`homing: ${homing}`), [{ y: 300 }])));
    for (const fight of fights) {
      fight.place(fight.ship(), { x: 300, y: 300 });
      fight.advance(1);
    }
    expect(found(fights[1]?.scene().bullets[0]).vx).toBeGreaterThan(100);
    for (const fight of fights) fight.advance(4);
    expect(fights.map((fight) => fight.damages())).toEqual([[0], [5]]);
  });

  test("splits where it ends, along the way that it flew, even once its shooter is dead", async () => {
    const fight = await play(`
enemies: { gunner: { health: 1, behaviour: hold, abilities: [shell] } }
abilities:
  shards: { pattern: aimed_volley, count: 3, spread: 90, bullet: { speed: 100 } }
  shell:
    pattern: aimed_volley
    bullet: { speed: 300, life: 1, triggers: [{ when: expired, do: [{ cast: shards, from: here, angle: angle }] }] }`);
    const gunner = found(fight.control.spawn("gunner", { x: -900, y: 0 }));
    fight.advance(0.5);
    fight.hit(gunner, 1);
    fight.advance(0.9);
    const shards = fight.scene().bullets.map(({ x, vx, vy }) => [x, vx, vy].map((value) => Math.round(value) + 0));
    expect(shards).toEqual([
      [-600, 71, -71],
      [-600, 100, 0],
      [-600, 71, 71],
    ]);
  });
});
