import { expect, test } from "vitest";
import { found } from "../../support/fight.ts";
import { awards, play } from "./play.ts";

/** The boss is at (0, -450) and faces south. Ship 1 is at the centre, and ship 2, a healer, at (300, -450) with 3 marks. */
async function evaluate(expression: string): Promise<number | undefined> {
  const fight = await play(
    `
variables: { nobody: body, spot: point }
enemies: { stove: { health: 1, meters: { heat: {} } } }
boss:
  meters: { heat: { min: -2, max: 3 * fight.players } }
  terrain: [{ pillars: 1, at: { x: 150, y: -450 }, radius: 20 }]
  triggers:
    - when: { after: 0.1 }
      do:
        - { status: mark, stacks: 3, to: { role: healer } }
        - { award: value, amount: ${JSON.stringify(expression)} }`,
    {
      party: [
        { x: 0, y: 0 },
        { ship: "medic", x: 300, y: -450 },
      ],
    },
  );
  fight.control.change(fight.boss, { facing: Math.PI / 2, target: fight.ship(1) });
  fight.advance(0.1);
  return awards(fight).value;
}

test.each([
  ["1 + 2 * 3 - 4 / 8", 6.5],
  ["-1 % 3", 2],
  ["pow(2, 3) + pow(-2, 3) + pow(2, -2) + pow(0, 0)", 1.25],
  ["round(pow(2, 0.5) * 1000)", 1414],
  ["pow(0, -1) + pow(-8, 0.5) + pow(0.5, 1e12)", 0],
  ["5 / 0 + 5 % 0 + sqrt(-1)", 0],
  ["1e308 * 1e308", 1e7],
  ["1 < 2 and not (2 <= 1) or false", 1],
  ["(1 > 2 ? 10 : 20) + min(1, 2) + max(1, 2) + clamp(9, 0, 4)", 27],
  ["round(sin(30) * 10) + floor(1.9) + ceil(1.1) + abs(-1)", 9],
  ["distance(self, ships[0]) + core.y", 0],
  ["angleTo(self, ships[-1])", 0],
  ["inFront(ships[0], self, 90) + 2 * inFront(ships[1], self, 90) + 4 * behind(point(0, -900), self)", 5],
  ["sees(self, ships[0]) + 2 * sees(self, ships[1])", 1],
  ["count(ships) + count(ships, it.stacks.mark > 0) + sum(ships, it.stacks.mark)", 6],
  ["count(bodies - boss) + count([self, ships, nobody])", 5],
  ["highest(ships, it.x) + lowest(ships, it.y) + highest(adds, 1) + count(all('medic'))", -149],
  ["fight.meterShare.heat + self.meterShare.heat", 0.25],
  ["sorted(ships, -it.x).id", 2],
  ["indexOf(ships, filter(ships, it.role == 'healer')) + includes(allies, self)", 2],
  ["count(ships, inside(it, circle(centre, 10))) + count(ships, inside(it, cone(self, 0, 20, 400)))", 2],
  ["inside(ships[0], line(self, point(0, 100), 10))", 1],
  ["middle(around(point(7, 0), 4, 100)).x + pointAt(centre, 90, 5).y", 12],
  ["[4, 5, 6][1] + [4, 5, 6][9] + count(first([1, 2, 3], 2))", 7],
  ["nobody.health + nobody.stacks.mark == 0", 1],
  ["(not true) == false", 1],
  ["distance(self, nobody) > 100000 and not spot and nobody == none and self != none", 1],
  ["fight.players + fight.healthShare + fight.radius + fight.level", 1404],
  ["self.type == 'core' and self.side == 'hostile' and self.isBoss and self.target == ships[0]", 1],
  ["ships[1].timeLeft.mark > 59", 1],
])("%s is %d", async (expression, value) => {
  expect(await evaluate(expression)).toBeCloseTo(value, 5);
});

test.each([
  ["nearest", [1]],
  ["farthest", [3]],
  ["everyone", [1, 2, 3]],
  ["{ role: healer }", [2]],
  ["{ of: ships, pick: farthest, count: 2 }", [2, 3]],
  ["{ of: ships, pick: nearest, from: { x: 900 } }", [3]],
  ["{ within: 600 }", [1, 2]],
  ["{ of: ships, where: it.x > 0, lowest: it.x }", [2]],
  ["{ type: [scout], highest: it.x }", [3]],
  ["{ of: ships, sight: false }", [1]],
  ["none", []],
])("the selector %s gives the seats %j", async (selector, seats) => {
  const fight = await play(
    `
boss:
  terrain: [{ pillars: 1, at: { y: -200 }, radius: 20 }]
  triggers: [{ when: { after: 0.1 }, do: [{ status: mark, to: ${selector} }] }]`,
    { party: [{ x: 0, y: 0 }, { ship: "medic", x: 300 }, { x: 800 }] },
  );
  fight.advance(0.2);
  expect([1, 2, 3].filter((seat) => fight.stacks(fight.ship(seat), "mark"))).toEqual(seats);
});

test("an ability's figures are worked out as it is cast, and its hit's for each body that it hits", async () => {
  const fight = await play(
    `
abilities:
  nova: { pattern: zone, on: self, telegraph: 1, radius: 3 * (1000 - self.health), damage: 10 * target.id }
  spray: { pattern: radial_burst, count: 100000 * self.health, bullet: { speed: 900, damage: self.health } }`,
    { party: [{ x: 0, y: 0 }, { x: 100 }, { x: 900 }] },
  );
  fight.hit(fight.boss, 200);
  fight.control.cast("nova");
  fight.hit(fight.boss, 700);
  fight.advance(1.1);
  expect([1, 2, 3].map((seat) => fight.damageTo(fight.ship(seat)))).toEqual([10, 20, 0]);
  fight.control.cast("spray");
  expect(fight.scene().bullets).toHaveLength(256);
  expect(fight.until(() => fight.events("damaged", { cause: "spray" })[0]).amount).toBe(100);
});

test("a body's health, speed, touch and lifetime may be expressions", async () => {
  const fight = await play(`
enemies:
  spawnling:
    health: owner.health / 4
    speed: "self.healthShare < 1 ? 300 : 0"
    contactDamage: target.health / 100
    lifetime: self.maxHealth / 100`);
  const spawnling = found(fight.control.spawn("spawnling", { x: 300, y: 0 }));
  fight.advance(1);
  expect([spawnling.maxHp, spawnling.x]).toEqual([250, 300]);
  fight.hit(spawnling, 1);
  fight.until(() => !spawnling.alive);
  expect([fight.seconds.toFixed(1), fight.events("damaged", { kind: "contact" })[0]?.amount]).toEqual(["2.5", 10]);
});

test("a status's time, speed, floor and healing may be, and the speed reaches a client's prediction", async () => {
  const fight = await play(`
statuses:
  grievous: { duration: 2 * stacks, maxStacks: 3, speed: self.healthShare, floor: stacks / 4, healingTaken: "amount > 50 ? 0 : 0.5" }`);
  fight.hit(fight.ship(), { status: "grievous", stacks: 2 });
  for (const hit of [{ damage: 900 }, { heal: 51 }, { heal: 50 }]) fight.hit(fight.ship(), hit);
  fight.hold(1, { moveX: 1 });
  fight.advance(3.9);
  expect([fight.ship().hp, fight.ship().vx, fight.scene().ships[0]?.speed]).toEqual([525, 157.5, 157.5]);
  fight.advance(0.3);
  expect(fight.ship().vx).toBe(300);
});

test("so may an ability's cooldown and a phase's time, and a body whose id has a dash can be named", async () => {
  const fight = await play(`
abilities: { jab: { pattern: strike, cooldown: 10 * self.healthShare } }
boss:
  bodies: { core: { health: 1000, abilities: [jab] }, left-hand: { health: 5, at: centre } }
  phases:
    one: { until: [{ after: 2 + fight.players, next: two }] }
    two: { loop: false, timeline: [{ revive: left-hand }] }`);
  fight.hit(found(fight.control.bossBody("left-hand")), 5);
  fight.hit(fight.boss, 900);
  fight.advance(12);
  const seconds = (name: "started" | "revived") => fight.events(name).map(({ second }) => Math.round(second));
  expect([seconds("started"), seconds("revived")]).toEqual([[0, 10, 12], [3]]);
});
