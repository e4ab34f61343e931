import { expect, test } from "vitest";
import { distance } from "../../../src/motion/index.ts";
import { found, near } from "../../support/fight.ts";
import { play } from "./play.ts";

test("an ally fights enemies, is hurt by them and not by ships, and counts for no head-count", async () => {
  const fight = await play(`
enemies: { squire: { health: 100, side: party, behaviour: hold, abilities: [sling] } }
abilities:
  sling: { pattern: aimed_volley, cooldown: 99, bullet: { speed: 900, damage: 7 } }
  tower: { pattern: zone, at: { x: 400 }, needs: 1, damage: 3, penalty: { damage: 50 } }
  curse: { pattern: strike, target: everyone, damage: 1 }`);
  const squire = found(fight.control.spawn("squire", { x: 400, y: 0 }));
  fight.hold(1, { fire: true, aim: 0 });
  fight.control.cast("tower");
  fight.control.cast("curse");
  fight.advance(0.3);
  expect(fight.scene()).toMatchObject({ allies: [{ id: squire.id }], enemies: [{ isBoss: true }] });
  expect(fight.scene().bullets.map(({ seat }) => seat)).toContain(255);
  fight.advance(2);
  expect([fight.boss, squire, fight.ship()].map((body) => fight.damageTo(body))).toEqual([7, 3, 51]);
});

test("attacks pass through the untargetable and the neutral, and a lifetime ends with no death", async () => {
  const fight = await play(`
enemies:
  shade: { health: 1, untargetable: true, behaviour: hold, lifetime: 2 }
  statue: { health: 1, side: neutral, behaviour: hold }`);
  fight.control.spawn("shade", { x: 0, y: -100 });
  fight.control.spawn("statue", { x: 0, y: -200 });
  fight.hold(1, { fire: true, aimAt: fight.boss });
  fight.advance(2.1);
  expect([fight.events("died"), fight.events("despawned").length, fight.damageTo(fight.boss)]).toEqual([[], 1, 40]);
});

test("a pool is one health, on one bar, and its bodies die together", async () => {
  const fight = await play(`
enemies: { tail: { health: 1, healthPool: worm, behaviour: hold } }
boss: { bodies: { head: { health: 500, healthPool: worm }, neck: { health: 9, healthPool: worm, at: { x: 300 } } } }`);
  const tail = found(fight.control.spawn("tail", { x: -400, y: 0 }));
  fight.hit(tail, 100);
  expect([fight.boss.hp, fight.scene().boss?.bars]).toMatchObject([400, [{ hp: 400, maxHp: 500 }]]);
  fight.hit(tail, 400);
  fight.step();
  expect([fight.events("died").length, fight.outcome, fight.result().players[0]?.damageDealt]).toEqual([
    3,
    "victory",
    500,
  ]);
});

test("a solid body stops ships and bullets, is hit by them, and fires through itself", async () => {
  const fight = await play(`
abilities: { spit: { pattern: aimed_volley, cooldown: 99, bullet: { speed: 600, damage: 3 } } }
enemies: { wall: { health: 40, radius: 50, solid: true, behaviour: hold, abilities: [spit] } }`);
  const wall = found(fight.control.spawn("wall", { x: 0, y: -200 }));
  fight.hold(1, { fire: true, aimAt: fight.boss, moveY: -1 });
  fight.advance(1.2);
  expect([fight.ship(), wall]).toMatchObject([near(0, -130), { ...near(0, -200), hp: 10 }]);
  expect([
    fight.damageTo(fight.ship()),
    fight.damageTo(fight.boss),
    fight.control.sees(fight.ship(), fight.boss),
  ]).toEqual([3, 0, false]);
  fight.until(() => !wall.alive);
  fight.advance(0.5);
  expect([fight.scene().obstacles, fight.ship().y < -200]).toEqual([[], true]);
});

test("a chain trails its head, an offset turns with it, and what is cut off comes loose", async () => {
  const fight = await play(`
variables: { last: body }
boss:
  bodies: { core: { health: 1000, behaviour: orbit, speed: 300, turnRate: 180 } }
  triggers:
    - when: started
      do:
        - remember: { last: self }
        - repeat: 3
          do: [{ spawn: { enemy: dummy, at: last }, as: link }, { attach: link, to: last, gap: 60 }, { remember: { last: link } }]
        - { attach: ships, to: self, ahead: 100 }
        - { attach: self, to: last }`);
  fight.hold(1, { moveX: 1 });
  fight.advance(3);
  const chain = [fight.boss, ...fight.bodies("dummy")];
  expect(chain.slice(1).map((link, index) => Math.round(distance(link, found(chain[index]))))).toEqual([60, 60, 60]);
  const { x, y, facing } = fight.boss;
  expect(fight.ship()).toMatchObject(near(x + 100 * Math.cos(facing), y + 100 * Math.sin(facing)));
  fight.hit(found(chain[2]), 100);
  fight.advance(0.1);
  expect(fight.events("detached").map(({ target }) => target)).toEqual([chain[2], chain[3]]);
});

test("a turn rate limits how fast a body comes round, also to cast", async () => {
  const fight = await play(`
abilities: { jab: { pattern: strike, cooldown: 0.1 } }
boss: { bodies: { core: { health: 1, turnRate: 45 } } }`);
  fight.place(fight.ship(), { x: 900, y: -450 });
  fight.advance(1);
  fight.control.cast("jab");
  expect((fight.boss.facing * 180) / Math.PI).toBeCloseTo(45, 0);
});

test("a push knocks once or drags, and a pull comes to rest on its point", async () => {
  const fight = await play(
    `
boss:
  triggers:
    - when: { after: 0.1 }
      do: [{ push: "ships[0]", speed: 100, angle: 90, for: 2 }, { push: "ships[1]", speed: -600, from: { x: 300 }, for: 2 }]`,
    { party: [{ x: 0 }, { x: 700 }] },
  );
  fight.advance(3);
  expect([fight.ship(1), fight.ship(2)]).toMatchObject([near(0, 200), near(300, 0)]);
});

test("the arena shrinks and grows from the size that it has, as clients see it too", async () => {
  const fight = await play(`
boss:
  arena: { radius: 1000, closing: 1 }
  triggers: [{ when: { after: 2 }, do: [{ arena: 0.5, over: 2 }, { wait: 1 }, { arena: 1.5, over: 1 }] }]`);
  const radii = [2, 0.5, 0.5, 0.5, 2].map((seconds) => {
    fight.advance(seconds);
    return Math.round(fight.scene().bounds.halfWidth);
  });
  expect([radii, fight.control.arena.radius()]).toEqual([[1000, 875, 750, 1125, 1500], 1500]);
});

test.each(["kill", "despawn", "detach"])(
  "a carried body hears that it has come loose, by `%s` too, but not at a change of form",
  async (verb) => {
    const fight = await play(`
enemies:
  egg: &egg { health: 1, side: neutral, triggers: [{ when: detached, do: [{ remove: mark, from: source }] }] }
  chick: *egg
boss:
  triggers:
    - when: started
      do:
        - { spawn: { enemy: egg, at: ships }, as: load }
        - { attach: load, to: ships }
        - { status: mark, to: ships }
        - { transform: load, into: chick }
        - wait: 1
        - ${verb}: load`);
    const marks = [0.5, 1].map((seconds) => {
      fight.advance(seconds);
      return fight.stacks(fight.ship(), "mark");
    });
    expect(marks).toEqual([1, 0]);
  },
);

test("a solid body may stand in the open field", async () => {
  const fight = await play(`
enemies: { post: { health: 10, solid: true, behaviour: hold } }
runs: { boss: { levels: [{ kind: normal, waves: [{ enemy: post }] }] } }`);
  fight.advance(1);
  expect(fight.bodies("post")).toHaveLength(1);
});

test("an enemy may speak of the ability that summons it", async () => {
  const fight = await play(`
abilities: { call: { pattern: summon, spawn: { enemy: imp } } }
enemies:
  imp:
    health: 10
    guard: owner.casting == 'call'
    triggers: [{ when: { landed: call }, of: boss, do: [despawn] }]
boss: { bodies: { core: { health: 10, abilities: [call] } } }`);
  fight.advance(1);
  expect(fight.bodies("imp")).toHaveLength(1);
});

test("a solid body just west of the centre line is synced as the wire carries it", async () => {
  const fight = await play(`
enemies: { post: { health: 10, solid: true, behaviour: hold } }
boss: { waves: [{ enemy: post, at: { x: -0.2, y: 300 } }] }`);
  expect(fight.scene().obstacles.map(({ x }) => x)).toEqual([0]);
});

test("a body that changes into one of a pool takes the pool's health", async () => {
  const fight = await play(`
enemies: { link: { health: 40, healthPool: chain } }
boss: { triggers: [{ when: started, do: [{ spawn: { enemy: link } }, { transform: self, into: link }] }] }`);
  expect(fight.bodies("link").map(({ hp, maxHp }) => `${hp} of ${maxHp}`)).toEqual(["40 of 40", "40 of 40"]);
});

test("a ship that is turned and freed while it fires is not hit by its own bullets", async () => {
  const fight = await play(
    `boss: { triggers: [{ when: started, do: [{ change: "ships[0]", side: hostile }, { wait: 1.2 }, { change: "ships[0]", side: party }] }] }`,
    { party: [{ x: -300 }, { x: 300 }] },
  );
  fight.hold(1, { fire: true, aimAt: fight.ship(2) });
  fight.advance(3);
  expect([fight.damageTo(fight.ship(1)), fight.damageTo(fight.ship(2))]).toEqual([0, 30]);
});

test("an ally with nobody left to fight still casts at itself, but not at opponents", async () => {
  const fight = await play(`
abilities:
  mend: { pattern: zone, target: self, affects: allies, heal: 1, cooldown: 1 }
  shoot: { pattern: aimed_volley, bullet: { speed: 500 }, cooldown: 1 }
boss: { bodies: { dragon: { side: party, health: 100, abilities: [shoot, mend] } }, win: false }`);
  fight.advance(8);
  expect(new Set(fight.events("started", { source: fight.boss }).map(({ id }) => id))).toEqual(new Set(["mend"]));
});
