import { describe, expect, test } from "vitest";
import type { Command } from "../../src/sim/index.ts";
import { near, startFight } from "../support/fight.ts";
import { awards, load, play } from "./script/play.ts";

const PACK = `
messages:
  order:
    takes: { spot: point, who: body, loud: flag, tone: [calm, fierce], rank: { min: 1, max: 3, whole: true }, all: numbers }
    cooldown: 2
    burst: 2
signals: { gift: { takes: { spot: point } } }
boss:
  signals: { taunt: { takes: { much: number } } }
  phases:
    calm: { until: [{ signal: order, next: angry }] }
    angry: {}
  triggers:
    - when: { signal: order }
      if: loud and tone == "fierce"
      do: [{ award: orders, to: source, amount: rank + count(all) }, { teleport: who, to: spot }]
    - { when: { signal: ping }, if: kind == "attack", do: [{ status: mark, to: on }, { teleport: source, to: at }] }
    - { when: { signal: gift }, do: [{ teleport: ships, to: spot }] }
    - { when: { signal: taunt }, do: [{ award: taunts, amount: much }] }`;

const ORDER = { spot: { x: 5000, y: 20 }, who: 2, loud: true, tone: "fierce", rank: 3, all: [1, 2] };

describe("a player's message", () => {
  test("arrives as a signal from their ship, with its fields, and its point inside the arena", async () => {
    const fight = await play(PACK, { party: 2 });
    fight.send(1, "order", ORDER);
    fight.step();
    expect([fight.result().players[0]?.awards, fight.ship(2), fight.phase]).toMatchObject([
      { orders: 5 },
      near(1380, 20),
      "angry",
    ]);
  });

  test.each([
    [{ rank: 4 }, 'The field "rank" of "order" must be a whole number from 1 to 3.'],
    [{ rank: 1.5 }, "a whole number from 1 to 3"],
    [{ rank: "2" }, "a whole number from 1 to 3"],
    [{ rank: Number.NaN }, "a whole number from 1 to 3"],
    [{ rank: undefined }, "a whole number from 1 to 3"],
    [{ loud: 1 }, "true or false"],
    [{ tone: "constructor" }, "one of: calm, fierce"],
    [{ who: 77 }, "the id of a body that is in the fight"],
    [{ spot: { x: 1 } }, "a point in the world, as { x, y }"],
    [{ spot: { x: 1, y: Number.POSITIVE_INFINITY } }, "a point in the world"],
    [{ spot: null }, "a point in the world"],
    [{ all: [1, "2"] }, "a list of up to 32"],
    [{ all: Array(33).fill(1) }, "a list of up to 32"],
    [{ extra: 1 }, '"order" has no field "extra". It takes: spot, who, loud, tone, rank, all.'],
  ])("with %o is declined", async (wrong, reason) => {
    const fight = await play(PACK, { party: 2 });
    expect(() => fight.send(1, "order", { ...ORDER, ...wrong })).toThrow(reason);
  });

  test("cannot be a signal that the pack has not declared as one", async () => {
    const fight = await play(PACK);
    expect(() => fight.send(1, "gift", { spot: { x: 0, y: 0 } })).toThrow(
      'There is no message "gift". This fight takes: ping, order.',
    );
  });

  test("is limited for each player, and leaving does not reset that", async () => {
    const fight = await play(PACK, { party: 2 });
    const send = (seat: number) => () => fight.send(seat, "order", { ...ORDER, who: 1 });
    send(2)();
    send(2)();
    fight.leave(2);
    fight.join(2);
    expect(send(2)).toThrow("Too many of these. Send the next in 1.9 s.");
    send(1)();
    fight.advance(1.9);
    send(2)();
    expect(fight.events("signal")).toHaveLength(4);
  });

  test("that is bad does nothing as a command, as it might come from a replay", () => {
    const fight = startFight({ options: { content: load(PACK), boss: "b" } });
    const commands = [
      { seat: 1, name: "order", fields: { ...ORDER, spot: { x: Number.NaN, y: 0 } } },
      { seat: 5, name: "ping" },
      { name: "__proto__" },
    ];
    fight.step(...commands.map((command): Command => ({ type: "message", ...command })), {
      type: "upgrade",
      seat: 1,
      upgrade: "mark",
    });
    expect([fight.phase, fight.world.pings, fight.ship().statuses]).toEqual(["calm", [], []]);
  });
});

describe("a ping", () => {
  test("on a body moves with it for four seconds, and is a signal", async () => {
    const fight = await play(PACK);
    fight.send(1, "ping", { kind: "attack", on: fight.boss.id });
    expect([fight.stacks(fight.boss, "mark"), fight.ship()]).toMatchObject([1, near(0, -450)]);
    fight.place(fight.boss, { x: 200, y: 0 });
    fight.advance(3.9);
    expect(fight.scene().pings).toMatchObject([{ seat: 1, kind: "attack", ...near(200, 0) }]);
    fight.advance(0.1);
    expect(fight.scene().pings).toEqual([]);
  });

  test("with no fields marks its sender, who may be down or between levels, and who has at most three", async () => {
    const fight = await play(PACK, { party: [{ x: 70 }, { x: 900 }] });
    fight.hit(fight.ship(), 1e6);
    fight.send(1, "ping");
    expect(fight.scene().pings).toMatchObject([{ kind: "look", on: 0, ...near(70, 0) }]);
    fight.control.win();
    fight.advance(1);
    for (const x of [1, 2, 3]) fight.send(1, "ping", { at: { x, y: 0 } });
    expect(fight.scene().pings?.map(({ x }) => x)).toEqual([1, 2, 3]);
    expect(() => fight.send(1, "order", ORDER)).toThrow("No level is being played");
  });
});

test("a backend sends any signal, a boss's own by its short name", async () => {
  const fight = await play(PACK);
  fight.signal("gift", { spot: { x: 30, y: 40 } });
  fight.signal("taunt", { much: 2 });
  expect([fight.ship(), awards(fight)]).toMatchObject([near(30, 40), { taunts: 2 }]);
  expect(() => fight.signal("taunt")).toThrow('The field "much" of "taunt" must be a number');
  expect(() => fight.signal("ping")).toThrow('There is no signal "ping".');
});
