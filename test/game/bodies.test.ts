import { describe, expect, it } from "vitest";
import { angleTo, distance, turnBetween } from "../../src/motion/index.ts";
import { addTerrain } from "../../src/sim/terrain.ts";
import { found, lost } from "../support/fight.ts";
import { content, startInEmptyField, taken } from "./built-in.ts";

/** The slowest ship at the origin, aiming east, and one enemy to the east of it. */
function meet(archetype: string, x = 800) {
  const fight = startInEmptyField([{ ship: "bulwark", x: 0 }]);
  const enemy = fight.spawn(archetype, { x, y: 0 });
  const untilHit = () => fight.until(() => taken(fight) > 0, 15);
  const untilCast = () => fight.until(() => enemy.casts.length > 0, 15);
  return { fight, enemy, ship: fight.ship(), untilHit, untilCast };
}

const statusesOf = (body: { statuses: { kind: { id: string } }[] }) => body.statuses.map(({ kind }) => kind.id);

describe("archetypes", () => {
  it("an orb closes in and bursts around itself", () => {
    const { fight, enemy, ship, untilHit } = meet("orb");
    untilHit();
    expect(taken(fight, "ability:orb_blast")).toBe(14);
    expect(distance(enemy, ship)).toBeLessThan(115);
  });

  it("a wisp weaves in and stings by touch", () => {
    const { fight, enemy, untilHit } = meet("wisp");
    const path: number[] = [];
    fight.watchers.push(() => path.push(turnBetween(angleTo(enemy, fight.ship()), enemy.facing)));
    untilHit();
    expect(taken(fight, "enemy:wisp")).toBe(7);
    expect(Math.min(...path)).toBeLessThan(-0.5);
    expect(Math.max(...path)).toBeGreaterThan(0.5);
  });

  it("a charger rams a ship that stays in its lane, and misses one that steps aside", () => {
    const stayed = meet("charger");
    stayed.untilHit();
    expect(taken(stayed.fight, "ability:charge")).toBe(24);

    const { fight, enemy, untilCast } = meet("charger");
    untilCast();
    fight.hold({ moveY: 1 });
    fight.until(() => enemy.casts.length === 0);
    expect(enemy.x).toBeLessThan(0);
    expect(taken(fight)).toBe(0);
  });

  it("a brute's slam throws a ship away", () => {
    const { fight, ship, untilHit } = meet("brute");
    untilHit();
    fight.seconds(0.5);
    expect(taken(fight, "ability:slam")).toBe(36);
    expect(ship.x).toBeLessThan(-120);
  });

  it("a racer cuts through a ship, overshoots and comes back", () => {
    const { fight, enemy, untilHit } = meet("racer");
    untilHit();
    fight.until(() => enemy.x < -600, 3);
    expect(taken(fight, "enemy:racer")).toBe(14);
    fight.until(() => enemy.x > 100, 4);
    expect(taken(fight, "enemy:racer")).toBe(28);
  });

  it("a mortar shells a still ship from afar, and aims ahead of a moving one", () => {
    const { fight, enemy, ship, untilHit, untilCast } = meet("mortar");
    untilHit();
    expect(taken(fight, "ability:shell")).toBe(22);
    expect(distance(enemy, ship)).toBeGreaterThan(500);
    fight.seconds(1.5);
    fight.hold({ moveY: 1 });
    untilCast();
    expect(found(fight.world.zones[0]).y - ship.y).toBeGreaterThan(200);
  });

  it("a bombardier leaves three fires that keep burning", () => {
    const { fight, ship, untilCast } = meet("bombardier", 700);
    untilCast();
    expect(fight.world.zones).toHaveLength(3);
    fight.place(ship, found(fight.world.zones[0]));
    fight.seconds(5.2);
    expect(taken(fight, "ability:carpet_bomb")).toBeGreaterThanOrEqual(6 * 9);
  });

  it("a sniper hits hard from afar, through cover", () => {
    const { fight, enemy, ship, untilHit } = meet("sniper", 900);
    const still = { driftX: 0, driftY: 0, driftTicks: 0, hp: Infinity, maxHp: Infinity };
    addTerrain(fight.world, [{ id: fight.world.nextId++, kind: "rock", x: 300, y: 0, radius: 80, ...still }]);
    untilHit();
    expect(taken(fight, "ability:snipe")).toBe(30);
    expect(distance(enemy, ship)).toBeGreaterThan(700);
  });

  it("a lurker poisons a ship and works its way behind it", () => {
    const { fight, enemy, ship, untilHit } = meet("lurker");
    untilHit();
    expect(statusesOf(ship)).toEqual(["poisoned"]);
    fight.until(() => enemy.x < -250, 15);
    expect(taken(fight, "status:poisoned")).toBeGreaterThan(10);
  });

  it("a gunner circles at mid range and fires bursts", () => {
    const { fight, enemy, ship, untilHit } = meet("gunner", 420);
    untilHit();
    fight.seconds(1);
    expect(taken(fight, "ability:burst_fire")).toBeGreaterThanOrEqual(4 * 7);
    expect(Math.abs(enemy.y)).toBeGreaterThan(50);
    expect(distance(enemy, ship)).toBeGreaterThan(350);
  });

  it("a field slows a ship that it catches", () => {
    const { fight, ship, untilHit } = meet("field");
    untilHit();
    fight.hold({ moveX: -1 });
    fight.seconds(0.5);
    expect(taken(fight, "ability:static_field")).toBeGreaterThan(0);
    expect(ship.vx).toBeCloseTo(-280 * 0.6);
  });
});

/** What ten seconds of holding every button does to a big target that stays 400 to the east. */
function damageBy(ship: string) {
  const fight = startInEmptyField([{ ship, x: 0 }]);
  const target = fight.spawn("brute_legendary", { x: 400, y: 0 });
  fight.watchers.push(() => fight.place(target, { x: 400, y: 0 }));
  fight.hold({ fire: true, ability1: true, ability2: true });
  fight.seconds(10);
  return lost(target);
}

describe("ships", () => {
  it("have a role, a weapon and two abilities each, all different", () => {
    const ships = [...content.ships.values()];
    expect(ships.map(({ role }) => role)).toEqual(["damage", "tank", "healer"]);
    expect(new Set(ships.map(({ weapon }) => weapon)).size).toBe(3);
    expect(new Set(ships.flatMap(({ abilities }) => abilities)).size).toBe(6);
  });

  it("the lancer deals by far the most damage", () => {
    expect(damageBy("lancer")).toBeGreaterThan(1.5 * Math.max(damageBy("bulwark"), damageBy("mender")));
  });

  it("the bulwark draws fire from a nearer ship, and its barrier shields that ship", () => {
    const fight = startInEmptyField([
      { ship: "bulwark", x: -300 },
      { ship: "lancer", y: 150 },
    ]);
    fight.hold({ ability1: true, ability2: true });
    const mortar = fight.spawn("mortar", { x: 300, y: 150 });
    for (const slot of mortar.abilities) slot.readyTick += 5;
    fight.place(fight.ship(2), { x: -60, y: 150 });
    fight.step();
    expect(fight.hit(fight.ship(2), 50 + 40)).toBe(0);
    fight.until(() => mortar.casts.length > 0);
    expect(fight.world.zones.at(-1)).toMatchObject({ x: expect.closeTo(-300), y: expect.closeTo(0) });
    expect(taken(fight, undefined, 2)).toBe(50);
  });

  it("the mender repairs a ship near it, and its snare slows an enemy", () => {
    const fight = startInEmptyField([
      { ship: "mender", x: 0 },
      { ship: "bulwark", x: -200 },
    ]);
    fight.hit(fight.ship(2), 90 + 100);
    const brute = fight.spawn("brute", { x: 650, y: 0 });
    fight.hold({ ability1: true, ability2: true });
    fight.seconds(3.5);
    expect(lost(fight.ship(2))).toBe(100 - 7 * 6);
    expect(brute.vx).toBeCloseTo(-Number(brute.kind.speed) * brute.speedScale * 0.45, 0);
  });
});
