import type { Body } from "bossroom/sim";
import type { StagedFight } from "bossroom/testing";
import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

const witnessOf = (fight: StagedFight) => fight.bodies("witness")[0] as Body;
const awards = (fight: StagedFight) => fight.result().players.map((player) => player.awards);
const tethers = (fight: StagedFight) => fight.scene().zones.filter(({ to }) => to);

/** Plays on, and kills each hound as it comes. */
function guardUntil(fight: StagedFight, condition: () => unknown): void {
  fight.until(() => {
    for (const hound of fight.bodies("hound")) fight.hit(hound, 70);
    return condition();
  });
}

test("a chain that is not stretched drains its ship, and then crushes it", async () => {
  const fight = await stage("bailiff", { party: [{ x: 0, y: 590 }] });
  fight.advance(10);
  expect(fight.damageTo(fight.ship(), "chain")).toBe(6 * 6 + 90);
});

test("flying 800 away snaps it", async () => {
  const fight = await stage("bailiff", { party: [{ x: 0, y: 200 }] });
  fight.until(() => tethers(fight).length);
  fight.hold(1, { moveY: 1 });
  fight.advance(1.6);
  expect(tethers(fight)).toEqual([]);
  expect(fight.scene().advice ?? []).toEqual([]);
  fight.advance(6);
  expect(fight.damageTo(fight.ship(), "chain")).toBe(6);
  expect(awards(fight)).toEqual([{ chain_snapped: 1 }]);
});

test.each<[string, (fight: StagedFight) => void]>([
  ["goes down", (fight) => fight.hit(fight.ship(1), 1000)],
  ["leaves", (fight) => fight.leave(1)],
])("the chain goes with a ship that %s, and harms nobody else", async (_, lose) => {
  const fight = await stage("bailiff", { party: [{ y: 0 }, { x: 400, y: 200 }] });
  fight.until(() => tethers(fight).length);
  lose(fight);
  fight.advance(0.2);
  expect(tethers(fight)).toEqual([]);
  fight.advance(7);
  expect(fight.damageTo(fight.ship(2))).toBe(0);
  expect(awards(fight)).toEqual([{}, {}]);
});

test.each([
  [149, 80],
  [150, 0],
])("after %i damage during the verdict, it does %i to the ship and the witness", async (dealt, damage) => {
  const fight = await stage("bailiff", { party: [{ x: 0, y: 700 }] });
  guardUntil(fight, () => fight.events("started", { id: "verdict" }).length);
  fight.advance(1);
  fight.hit(fight.boss, dealt);
  fight.advance(5.5);
  expect([fight.ship(), witnessOf(fight)].map((body) => fight.damageTo(body, "verdict"))).toEqual([damage, damage]);
  expect(fight.events("interrupted", { id: "verdict" })).toHaveLength(damage ? 0 : 1);
});

test("a witness who is guarded stays whole, and shoots the boss", async () => {
  const fight = await stage("bailiff", { party: [{ x: 0, y: 700 }] });
  guardUntil(fight, () => fight.seconds >= 20);
  expect(fight.events("died", { cause: "test" })).toHaveLength(1);
  expect(witnessOf(fight).hp).toBe(400);
  const shots = fight.events("damaged", { source: witnessOf(fight), target: fight.boss });
  expect(new Set(shots.map(({ amount }) => amount))).toEqual(new Set([15]));
});

test("left to the hounds she dies, and the fight is lost though every ship flies", async () => {
  const fight = await stage("bailiff", { party: [-300, -100, 100, 300].map((x) => ({ ship: "bulwark", x, y: 900 })) });
  const witness = witnessOf(fight);
  expect(fight.until(() => fight.outcome)).toBe("defeat");
  expect(fight.events("died").flatMap(({ target }) => (target?.side === "party" ? target.id : []))).toEqual([
    witness.id,
  ]);
  expect(fight.damageTo(witness, "hound")).toBeGreaterThan(fight.damageTo(witness, "verdict"));
});
