import { describe, expect, test } from "vitest";
import { defineAffix, distance } from "../../../src/sim/index.ts";
import { type FightSetup, found, lost, near, startFight } from "../../support/fight.ts";

/** The host stands at the centre, and ships at the given distances east of it. */
function withHost(affixes: unknown[], gaps: number[] = [1000], more: FightSetup = {}) {
  const enemies = { host: { health: 1000, behaviour: "hold", weight: "heavy", affixes } };
  const fight = startFight({ enemies, party: gaps.map((x) => ({ x })), ...more });
  return { fight, host: fight.spawn("host", { x: 0, y: 0 }), losses: () => fight.world.ships.map(lost) };
}

test("burning_aura burns 6 a second within 200, until its host dies", () => {
  const { fight, host, losses } = withHost(["burning_aura"], [199, 201]);
  fight.seconds(2);
  fight.kill(host);
  fight.seconds(1);
  expect(losses()).toEqual([expect.closeTo(12), 0]);
  expect([...fight.ship().record.damageTaken.keys()]).toEqual(["affix:burning_aura"]);
  expect(fight.world.zones).toEqual([]);
});

test("volatile deals 25 within 250, once, after a warning", () => {
  const { fight, host, losses } = withHost(["volatile"], [249, 251]);
  fight.hit(host, 5000);
  fight.kill(host);
  expect(losses()).toEqual([0, 0]);
  fight.seconds(3);
  expect(losses()).toEqual([25, 0]);
});

test("an affix's damage is flat, whatever its host's rarity", () => {
  const fight = startFight({ enemies: { bomb: { health: 1, behaviour: "hold", affixes: ["volatile"] } } });
  fight.kill(fight.spawn("bomb_legendary", { x: 200, y: 0 }));
  fight.seconds(2);
  expect(lost(fight.ship())).toBe(25);
});

test("regenerating heals 1.5% a second, up to full", () => {
  const { fight, host } = withHost(["regenerating"]);
  fight.hit(host, 40);
  fight.seconds(2);
  expect(host.hp).toBeCloseTo(990);
  fight.seconds(2);
  expect(host.hp).toBe(1000);
});

test("reflective_burst answers each hit of 12 or more with 10 within 180, and the hit lands in full", () => {
  const { fight, host, losses } = withHost(["reflective_burst"], [179, 181]);
  expect([11.9, 12, 500, 9000].map((damage) => fight.hit(host, damage))).toEqual([
    expect.closeTo(11.9),
    12,
    500,
    expect.closeTo(476.1),
  ]);
  fight.seconds(1);
  expect(losses()).toEqual([30, 0]);
});

test("phasing is open for 6.8 seconds and immune for 1.2, over and over", () => {
  const { fight, host } = withHost(["phasing"]);
  const lasts = (taken: number) => fight.until(() => fight.hit(host, 1) !== taken) / 30;
  expect([lasts(1), lasts(0), lasts(1), lasts(0)]).toEqual([6.8, 1.2, 6.8, 1.2]);
});

test("summoner calls two plain minions at half health, 60 away and once only", () => {
  const { fight, host } = withHost(["summoner"]);
  fight.hit(host, 499);
  fight.step();
  expect(fight.adds).toHaveLength(1);
  fight.hit(host, 1);
  fight.step();
  const minions = fight.adds.slice(1);
  expect(minions.map((minion) => [distance(host, minion), minion.affixes])).toEqual([
    [expect.closeTo(60), []],
    [expect.closeTo(60), []],
  ]);
  expect(found(minions[0]).x).toBeGreaterThan(60 * Math.cos(0.3));
  expect(found(minions[1]).x).toBeLessThan(-60 * Math.cos(0.3));
  fight.hit(host, 400);
  fight.seconds(1);
  expect(fight.adds).toHaveLength(3);
});

test("hardened ramps up to its full reduction, and stays there", () => {
  const { fight, host } = withHost([{ affix: "hardened", maxReduction: 0.6, ramp: 2 }]);
  const taken = [0, 1, 1, 1].map((seconds) => {
    fight.seconds(seconds);
    return fight.hit(host, 100);
  });
  expect(taken).toEqual([100, 70, 40, 40]);
});

test("gravity_well drags ships in range until they touch, and lets go when it dies", () => {
  const { fight, host } = withHost([{ affix: "gravity_well", radius: 300, speed: 90 }], [290, 310]);
  fight.ticks(1 + 30);
  expect(fight.world.ships).toMatchObject([near(200, 0), near(310, 0)]);
  fight.seconds(3);
  expect([fight.ship(), host]).toMatchObject([near(38, 0, -1), near(0, 0)]);
  fight.place(fight.ship(), { x: 200, y: 0 });
  fight.kill(host);
  fight.seconds(1);
  expect(fight.ship()).toMatchObject(near(200, 0));
});

describe("the hook chain", () => {
  test("runs from the highest priority to the lowest, whatever order content gives", () => {
    const { host } = withHost([
      ...["armored", "hardened", "summoner", "regenerating", "gravity_well", "burning_aura", "volatile"],
      ...["reflective_burst", "phasing", "periodic_invuln"],
    ]);
    expect(host.affixes.map(({ affix }) => `${affix.id} ${affix.priority}`)).toEqual([
      ...["periodic_invuln 85", "phasing 75", "reflective_burst 70", "burning_aura 60", "volatile 60"],
      ...["gravity_well 55", "regenerating 50", "summoner 40", "hardened 25", "armored 20"],
    ]);
  });

  test("the shields come first, then respawn_as and gated, before any other", () => {
    const { host } = withHost(
      [
        "periodic_invuln",
        { affix: "gated", group: "guards" },
        { affix: "respawn_as", forms: [{ health: 0.5, enemy: "dummy" }] },
        { affix: "shielded", anchor: "dummy" },
        { affix: "shielded_respawn", anchor: "dummy" },
      ],
      [1000],
      { core: { group: "guards" } },
    );
    expect(host.affixes.map(({ affix }) => `${affix.id} ${affix.priority}`)).toEqual([
      ...["shielded 100", "shielded_respawn 100", "respawn_as 95", "gated 90", "periodic_invuln 85"],
    ]);
  });

  test("an immune phasing host never bursts", () => {
    const { fight, host, losses } = withHost(["reflective_burst", "phasing"], [100]);
    fight.seconds(7);
    expect(fight.hit(host, 100)).toBe(0);
    fight.seconds(1);
    expect(losses()).toEqual([0]);
  });

  test("the burst's threshold sees a hit after vulnerability, and before hardened and armored", () => {
    const statuses = { exposed: { duration: 9, damageTaken: 2 } };
    const affixes = ["armored", { affix: "hardened", ramp: 0.1 }, "reflective_burst"];
    const { fight, host, losses } = withHost(affixes, [100], { statuses });
    fight.hit(host, { status: "exposed" });
    fight.seconds(1);
    expect(fight.hit(host, 6)).toBe(3);
    fight.seconds(1);
    expect(losses()).toEqual([10]);
  });

  test("each filter gets the last one's result, exactly 0 ends the chain, and all hooks keep the order", () => {
    const calls: string[] = [];
    const spy = (id: string, priority: number) =>
      defineAffix({
        ...{ id, name: id, priority },
        onSpawn: () => void calls.push(`spawn ${id}`),
        onUpdate: () => void calls.push(`update ${id}`),
        onDeath: () => void calls.push(`death ${id}`),
        filterIncomingDamage(_, damage) {
          calls.push(`${id} ${damage}`);
          return damage - 5;
        },
      });
    const { fight, host } = withHost(["low", "high"], [1000], { mechanics: [spy("low", 1), spy("high", 2)] });
    fight.step();
    expect([5, 30, 2000].map((damage) => fight.hit(host, damage))).toEqual([0, 20, 980]);
    expect(calls).toEqual([
      ...["spawn high", "spawn low", "update high", "update low"],
      ...["high 5", "high 30", "low 25", "high 2000", "low 1995", "death high", "death low"],
    ]);
  });
});
