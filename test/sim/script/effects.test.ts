import { describe, expect, test } from "vitest";
import { found, near } from "../../support/fight.ts";
import { awardOrder, awards, load, play } from "./play.ts";

/** A boss that runs these effects once, a tenth of a second in. */
const running = (effects: string, more = ""): string => `
${more}
boss:
  triggers: [{ when: { after: 0.1 }, do: [${effects}] }]`;

describe("flow", () => {
  test("loops nest, name their items and places, and wait in turn", async () => {
    const fight = await play(
      running(`{ each: ships, as: one, index: i, do: [
        { repeat: 2, do: [{ damage: 10 * i + index + 1, to: one }, { wait: 1 }] } ] }, { award: done }`),
      { party: 2 },
    );
    fight.advance(5);
    const hits = fight.events("damaged").map(({ target, amount, second }) => [target?.id, amount, Math.floor(second)]);
    expect([hits, awards(fight)]).toEqual([
      [
        [1, 1, 0],
        [1, 2, 1],
        [2, 11, 2],
        [2, 12, 3],
      ],
      { done: 1 },
    ]);
  });

  test("`if` branches, and `until` ends a wait or a loop early", async () => {
    const fight = await play(
      running(`{ repeat: 99, until: self.health < 998, do: [{ damage: 1, to: self }] },
        { wait: 60, until: self.health < 900 },
        { if: fight.time < 2, then: [{ award: early }], else: [{ award: late }] }, { award: never, if: false }`),
    );
    fight.advance(1);
    expect([fight.boss.hp, awards(fight)]).toEqual([997, {}]);
    fight.hit(fight.boss, 100);
    fight.step();
    expect(awards(fight)).toEqual({ early: 1 });
  });

  test("`choose` draws by weight from the options that hold", async () => {
    const fight = await play(
      running(`{ repeat: 2000, do: [{ choose: [
        { weight: 3, do: [{ award: often }] }, { do: [{ award: seldom }] }, { weight: 99, if: false, do: [{ award: never }] } ] }] }`),
    );
    fight.advance(0.2);
    expect(awards(fight)).toEqual({ often: expect.closeTo(1500, -2), seldom: expect.closeTo(500, -2) });
  });

  test("routines and signals take arguments, and a signal can be for some bodies only", async () => {
    const fight = await play(
      running(
        `{ spawn: { enemy: bell, count: 3, at: ring }, as: bells }, { run: { toll: { who: "bells[1]", loud: 7 } } }, { award: after }`,
        `
signals: { ring: { takes: { volume: number } } }
routines:
  toll: { takes: { who: body, loud: number }, do: [{ wait: 1 }, { signal: { ring: { volume: loud } }, to: who }] }
enemies:
  bell: { health: 100, behaviour: hold, triggers: [{ when: { signal: ring }, do: [{ damage: volume, to: self }, { award: rung }] }] }`,
      ),
    );
    fight.advance(1.2);
    expect([fight.bodies("bell").map(({ hp }) => hp), awardOrder(fight)]).toEqual([
      [100, 93, 100],
      ["after", "rung"],
    ]);
  });

  test("a variable keeps a place as it was, and a body through a change of form", async () => {
    const fight = await play(
      running(
        `{ spawn: { enemy: dummy, at: { x: 500 } }, as: pet }, { remember: { spot: ships, friend: pet } }, { remember: { size: 4 }, on: pet },
         { transform: pet, into: moth }, { wait: 1 }, { teleport: ships, to: spot }, { damage: friend.size, to: friend }`,
        "variables: { spot: point, friend: body, size: number }\nenemies: { moth: { health: 5, behaviour: hold } }",
      ),
    );
    fight.advance(0.2);
    fight.place(fight.ship(), { x: 700, y: 700 });
    fight.advance(1);
    expect([fight.ship(), fight.bodies("moth")]).toMatchObject([near(0, 0), [{ hp: 96 }]]);
  });
});

describe("health and statuses", () => {
  test("`kill` and `set` pass a floor that damage does not, and `revive` brings back adds and ships", async () => {
    const fight = await play(
      running(
        `{ spawn: { enemy: rock, at: { x: 500 } }, as: rock }, { damage: 999, to: rock }, { award: left, amount: rock.health },
         { set: health, amount: 3, on: rock }, { award: set, amount: rock.health }, { kill: [rock, nearest] },
         { wait: 1 }, { revive: [rock, downed], health: 0.25 }`,
        "enemies: { rock: { health: 100, floor: 0.1, behaviour: hold } }",
      ),
      { party: [{ x: 0 }, { x: 900 }] },
    );
    fight.advance(0.5);
    expect([awards(fight), fight.bodies("rock"), fight.ship().alive]).toEqual([{ left: 10, set: 3 }, [], false]);
    fight.advance(1);
    expect([fight.bodies("rock")[0]?.hp, fight.ship().hp, fight.events("revived").length]).toEqual([25, 250, 2]);
  });

  test("statuses exclude each other, and come off by stacks or by group", async () => {
    const fight = await play(
      running(
        `{ status: plus }, { status: minus, stacks: 3, for: 5 }, { remove: minus, stacks: 1 },
         { award: charge, amount: 10 * self.stacks.plus + self.stacks.charge }, { wait: 2 }, { remove: charge }`,
        "statuses:\n  plus: &charge { duration: 1, maxStacks: 5, group: charge, exclusive: true }\n  minus: *charge",
      ),
    );
    fight.advance(2);
    expect([awards(fight), fight.stacks(fight.boss, "minus")]).toEqual([{ charge: 2 }, 2]);
    fight.advance(0.2);
    expect(fight.events("removed").map(({ id }) => id)).toEqual(["plus", "minus"]);
  });

  test("a guard cancels the whole hit by its tags, kind or origin, but lets a friend heal", async () => {
    const fight = await play(`
boss:
  bodies:
    core: { health: 1000, turnRate: 0, guard: "kind == 'bullet' and inFront(origin, self) or tags.fire" }
  triggers: [{ when: { after: 0.1 }, do: [{ damage: 50, to: self, tags: [fire] }, { damage: 7, to: self }, { heal: 2 }] }]`);
    fight.hold(1, { fire: true, aimAt: fight.boss });
    fight.until(() => fight.events("blocked", { kind: "bullet" }).length > 0);
    expect([fight.boss.hp, fight.scene().enemies[0]?.immune]).toEqual([995, false]);
    fight.place(fight.ship(), { x: 0, y: -900 });
    expect(fight.until(() => fight.events("damaged", { kind: "bullet" })[0]).amount).toBe(10);
  });

  test("a guard or a factor that holds for any hit shows as immunity", async () => {
    const fight = await play("boss: { bodies: { core: { health: 9, guard: count(adds) > 0 } } }");
    const immune = () => {
      fight.step();
      return fight.scene().enemies[0]?.immune;
    };
    const before = immune();
    fight.control.spawn("dummy", { x: 500, y: 0 });
    expect([before, immune()]).toEqual([false, true]);
  });

  test("disables take a ship's controls, and hold a timeline's cast until it can be made", async () => {
    const fight = await play(`
statuses: { stun: { duration: 2, disables: [move, fire, cast] } }
abilities: { jab: { pattern: strike, damage: 1 } }
boss: { phases: { only: { loop: false, timeline: [{ status: stun, to: bodies }, { cast: jab }] } } }`);
    fight.hold(1, { moveX: 1, dash: true, fire: true });
    fight.advance(1.9);
    expect([fight.ship(), fight.scene().bullets, fight.events("started")]).toMatchObject([near(0, 0), [], []]);
    fight.advance(0.6);
    expect([fight.ship().x > 100, fight.damageTo(fight.ship())]).toEqual([true, 1]);
  });

  test("a status can turn a ship on its friends, and fly it", async () => {
    const fight = await play(
      `
statuses:
  thrall:
    duration: 3
    behaviour: { behaviour: chase, stopAt: 300 }
    triggers: [{ when: applied, do: [{ change: self, side: hostile }] }, { when: ended, do: [{ change: self, side: party }] }]`,
      { party: [{ x: 0 }, { x: 900 }] },
    );
    fight.hold(1, { moveX: -1 });
    fight.hit(fight.ship(1), { status: "thrall" });
    fight.advance(2.9);
    expect(fight.scene().ships[0]).toMatchObject({ side: "hostile", steered: true });
    expect([fight.ship(1).x > 500, fight.damageTo(fight.ship(2)) > 0, fight.control.opponents()]).toEqual([
      true,
      true,
      [fight.ship(2)],
    ]);
    fight.advance(0.5);
    expect([fight.ship(1).side, fight.ship(1).vx < 0]).toEqual(["party", true]);
  });
});

describe("meters", () => {
  test("a shown one is sent as a course, so drifting changes no state", async () => {
    const fight = await play(
      "boss: { meters: { air: { on: ships, max: 50 * fight.players, start: 999, perSecond: -10, shown: true }, secret: {} } }",
      { party: 2 },
    );
    fight.advance(3);
    expect([fight.meter("air", fight.ship(2)), fight.scene().meters?.map(({ value }) => value)]).toEqual([
      70,
      [70, 70],
    ]);
  });

  test("threat is a meter for each body, and a selector", async () => {
    const fight = await play(
      `
abilities: { bite: { pattern: strike, cooldown: 0.5, startDelay: 0.5, damage: 1 } }
boss:
  bodies:
    core:
      health: 1000
      abilities: [bite]
      meters: { threat: { perBody: true } }
      target: { of: ships, highest: "self.meters.threat[it]" }
      triggers: [{ when: damaged, do: [{ add: threat, for: source, amount: amount }] }]`,
      { party: [{ x: 0 }, { x: 900 }] },
    );
    for (const [seat, damage] of [
      [2, 10],
      [1, 11],
    ] as const) {
      fight.hit(fight.boss, damage, fight.ship(seat));
      fight.advance(0.85);
    }
    expect([
      fight.events("hit").map(({ target }) => target?.id),
      fight.meter("threat", fight.boss, fight.ship(2)),
    ]).toEqual([[2, 1], 10]);
  });
});

describe("casts", () => {
  test("a death casts from where it fell, and a level with no body from a point", async () => {
    const fight = await play(`
abilities: { boom: { pattern: zone, on: self, damage: 5 } }
enemies: { mine: { health: 1, behaviour: hold, triggers: [{ when: died, do: [{ cast: boom }] }] } }
runs: { boss: { levels: [{ kind: boss, triggers: [{ when: { after: 1 }, do: [{ cast: boom, from: ships }] }] }] } }`);
    fight.hit(found(fight.control.spawn("mine", { x: 100, y: 0 })), 1);
    fight.advance(2);
    expect(fight.events("damaged", { cause: "boom" })).toHaveLength(2);
  });

  test("`cooldown` readies an ability, and its own `if` can hold it back", async () => {
    const fight = await play(`
abilities: { jab: { pattern: strike, cooldown: 99, if: self.health < 1000, damage: 1 } }
boss:
  bodies: { core: { health: 1000, abilities: [jab], triggers: [{ when: damaged, if: self.health < 999, do: [{ cooldown: jab, amount: 0.5 }] }] } }`);
    const jabs = [0, 1, 0, 1].map((damage) => {
      fight.hit(fight.boss, damage);
      fight.advance(2);
      return fight.damageTo(fight.ship());
    });
    expect(jabs).toEqual([0, 1, 1, 2]);
  });

  test("`clear` takes hostile bullets inside an area, and spares the party's", async () => {
    const fight = await play(
      running(
        `{ cast: ring }, { wait: 1 }, { clear: bullets, inside: "cone(self, 90, 175, 999)" }`,
        "abilities: { ring: { pattern: radial_burst, count: 8, bullet: { speed: 50 } } }",
      ),
    );
    fight.hold(1, { fire: true, aim: 0 });
    fight.advance(1.5);
    const { bullets } = fight.scene();
    expect([bullets.filter(({ seat }) => seat === 0).length, bullets.some(({ seat }) => seat === 1)]).toEqual([
      5,
      true,
    ]);
  });
});

describe("telling", () => {
  test("advice follows its body, is for its ships, is renewed, and ends with what gave it", async () => {
    const fight = await play(
      `
statuses: { doom: { duration: 2, triggers: [{ when: { every: 0.1 }, do: [{ advise: avoid, to: allies - self, radius: 300, text: Run }] }] } }`,
      { party: 3 },
    );
    fight.hit(fight.ship(2), { status: "doom" });
    fight.advance(1);
    fight.place(fight.ship(2), { x: 400, y: 0 });
    expect(fight.scene().advice).toMatchObject([{ kind: "avoid", seats: [1, 3], radius: 300, text: "Run", x: 400 }]);
    fight.advance(1.1);
    expect(fight.scene().advice).toEqual([]);
  });

  test("a cue needs no definition, and an award at the win reaches the result with the boss's time", async () => {
    const fight = await play(`
boss:
  triggers:
    - { when: started, do: [{ cue: roar, at: self, text: Grr }] }
    - { when: won, if: fight.time < 3, do: [{ award: swift, to: ships }] }`);
    fight.advance(1.9);
    expect(fight.scene().cues).toMatchObject([{ kind: { id: "roar" }, on: fight.boss.id, text: "Grr" }]);
    fight.hit(fight.boss, 1000);
    fight.advance(0.1);
    expect(fight.result()).toMatchObject({
      bosses: [{ id: "b", outcome: "victory", seconds: 1.97 }],
      players: [{ awards: { swift: 1 }, loadout: { weapon: "gun", abilities: [], modifiers: { damage: 1 } } }],
    });
  });
});

describe("`let`", () => {
  test("gives a known name a new value, which a loop's later rounds and its `until` see", async () => {
    const fight = await play(
      `
boss:
  triggers:
    - when: { after: 0.1 }
      do:
        - let: { power: 10, struck: [], next: { pick: nearest } }
        - repeat: 9
          until: not next
          do:
            - { damage: power, to: next }
            - let: { power: power * 1.5, struck: struck + next }
            - let: { next: { of: ships - struck, from: next, within: 300, pick: nearest } }
        - { award: struck, amount: count(struck) }`,
      { party: [0, 200, 400, 900].map((x) => ({ x, y: 0 })) },
    );
    fight.advance(0.2);
    expect([1, 2, 3, 4].map((seat) => fight.damageTo(fight.ship(seat)))).toEqual([10, 15, 22.5, 0]);
    expect(awards(fight)).toEqual({ struck: 3 });
  });

  test("in a routine neither reads nor changes its caller's names", async () => {
    const fight = await play(`
routines: { inner: { do: [{ let: { n: 1 }, if: false }, { let: { n: n + 1 } }, { award: inner, amount: n }] } }
boss: { triggers: [{ when: started, do: [{ let: { n: 50 } }, { run: inner }, { award: outer, amount: n }] }] }`);
    fight.step();
    expect(awards(fight)).toEqual({ inner: 1, outer: 50 });
  });
});

test("a status that is handed on with its `timeLeft` ends when it would have", async () => {
  const expiryWith = async (triggers: string) => {
    const fight = await play(
      `
statuses: { bomb: { duration: 3, triggers: ${triggers} } }
boss: { triggers: [{ when: started, do: [{ status: bomb, to: "ships[0]" }] }] }`,
      { party: 2 },
    );
    return fight.until(() => fight.events("expired")[0]).second;
  };
  const pass = "{ status: bomb, to: ships - self, for: self.timeLeft.bomb }, { remove: bomb }";
  expect(await expiryWith(`[{ when: { after: 0.4 }, do: [${pass}] }]`)).toBe(await expiryWith("[]"));
});

describe("text for players", () => {
  const saying = (text: string) =>
    `boss: { phases: { calm: { loop: false, timeline: [{ let: { n: 2 } }, { announce: ${JSON.stringify(text)} }] } } }`;
  const placeholder = (expression: string) => `$\{${expression}}`;

  test("has each placeholder filled in, and any other braces as they are", async () => {
    const fight = await play(saying(`{n} ${["n + 1", "n / 3", "fight.phase"].map(placeholder).join(" ")}`));
    fight.step();
    expect(fight.scene().cues).toMatchObject([{ text: "{n} 3 0.67 calm" }]);
  });

  test.each(["gold", "self", ""])("keeps a placeholder of %j as written, with a warning", async (expression) => {
    const text = `Pay ${placeholder(expression)}`;
    expect(load(saying(text)).warnings).toMatchObject([
      { file: "pack.yaml", line: 1, message: expect.stringContaining("is shown as it is written") },
    ]);
    const fight = await play(saying(text));
    fight.step();
    expect(fight.scene().cues).toMatchObject([{ text }]);
  });
});
