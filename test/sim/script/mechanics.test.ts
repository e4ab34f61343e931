import { expect, test } from "vitest";
import { defineAbility, defineAffix, defineEffect } from "../../../src/sim/index.ts";
import { found } from "../../support/fight.ts";
import { awards, load, play } from "./play.ts";

test("a studio's effect reads plain values, and can wait, loop and give names", async () => {
  const pulse = defineEffect({
    id: "pulse",
    params: (p) => ({ pulse: p.items(), as: p.name("item", "one"), damage: p.amount(1), do: p.effects() }),
    run({ params, fight }) {
      fight.award("strength", params.damage);
      return { run: params.do, each: params.pulse, as: params.as };
    },
  });
  const nap = defineEffect({ id: "nap", run: () => ({ waitTicks: 30 }) });
  const fight = await play(
    "boss: { triggers: [{ when: started, do: [{ pulse: ships, damage: 2 * fight.players, do: [nap, { damage: one.id, to: one }] }] }] }",
    { mechanics: [pulse, nap], party: 2 },
  );
  fight.advance(1.5);
  expect([awards(fight), fight.events("damaged").length]).toEqual([{ strength: 4 }, 1]);
});

test("a mechanic hears events with their source, reads and removes statuses, and stops with its affix", async () => {
  const purge = defineAffix({
    id: "purge",
    name: "Purge",
    priority: 1,
    signals: ["purged"],
    onSpawn({ fight }) {
      fight.on("damaged", ({ source }) => {
        for (const { id, stacks } of fight.statuses(found(source))) fight.removeStatus(found(source), id, stacks - 1);
        fight.signal("purged");
      });
      fight.on("applied", ({ amount }) => fight.award("seen", amount), { of: (body) => fight.isShip(body) });
    },
  });
  const fight = await play(
    "boss: { bodies: { core: { health: 99, affixes: [purge] } }, triggers: [{ when: { signal: purged }, do: [{ dropAffix: purge }] }] }",
    { mechanics: [purge] },
  );
  const stacks = [5, 3].map((count) => {
    fight.hit(fight.ship(), { status: "mark", stacks: count });
    fight.hit(fight.boss, 1);
    fight.step();
    return fight.stacks(fight.ship(), "mark");
  });
  expect([stacks, awards(fight)]).toEqual([[1, 4], { seen: 5 }]);
});

test("a pack's own effect and parameters win over newer built-in ones of the same name", async () => {
  const heal = defineEffect({
    id: "heal",
    params: (p) => ({ heal: p.text() }),
    run: ({ params, fight }) => fight.award(params.heal),
  });
  const odd = defineAbility({
    id: "odd",
    params: (p) => ({ tags: p.count(), triggers: p.count(), if: p.text("x"), ...p.hit() }),
    onRelease: ({ params, fight, targets }) =>
      fight.hit(found(targets[0]), { ...params, damage: params.tags * params.triggers }),
  });
  const fight = await play(
    "abilities: { a: { pattern: odd, tags: 3, triggers: 4 } }\nboss: { phases: { p: { loop: false, timeline: [{ heal: mine }, { cast: a }] } } }",
    { mechanics: [heal, odd] },
  );
  fight.advance(1);
  expect([awards(fight), fight.damageTo(fight.ship())]).toEqual([{ mine: 1 }, 12]);
});

test("every type of parameter takes a default, written as content would", () => {
  const plain = defineAffix({
    id: "plain",
    name: "Plain",
    priority: 1,
    params: (p) => ({
      ...p.hit({ damage: 3, status: "mark" }),
      at: p.placement("ring"),
      enemy: p.enemy("dummy_rare"),
      buff: p.status("mark"),
      bullet: p.bullet({ speed: 5 }),
      spawn: p.spawn({ enemy: "dummy" }),
      many: p.scaled({ base: 2, perPlayer: 1 }),
      list: p.list(p.duration(), [1, 2]),
      group: p.group({ size: p.count(4) }, {}),
    }),
  });
  const [use] = found(load("enemies: { imp: { health: 1, affixes: [plain] } }", [plain]).enemies.get("imp")).affixes;
  expect(use?.params).toMatchObject({
    ...{ damage: 3, status: "mark", at: { kind: "ring", fraction: 0.7 }, enemy: "dummy_rare", buff: "mark" },
    ...{
      bullet: { speed: 5 },
      spawn: { enemy: ["dummy"] },
      many: { base: 2, perPlayer: 1 },
      list: [30, 60],
      group: { size: 4 },
    },
  });
});

test("a parameter that a mechanic computes with as the pack loads is refused as an expression", () => {
  const doubled = defineAffix({
    id: "doubled",
    name: "Doubled",
    priority: 1,
    params: (p) => ({ size: p.amount(1).transform((size) => 2 * size) }),
  });
  expect(() =>
    load("enemies: { imp: { health: 1, affixes: [{ affix: doubled, size: self.health }] } }", [doubled]),
  ).toThrow("cannot be an expression");
});
