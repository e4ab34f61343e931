import { describe, expect, it } from "vitest";
import { blocksSight, distance, type Point } from "../../../src/motion/index.ts";
import { ALLY_SEAT, BOT_SKILLS } from "../../../src/schema/index.ts";
import { setSide } from "../../../src/sim/combat/sides.ts";
import { sceneAt, zoneCovers } from "../../../src/view/index.ts";
import { type FightSetup, found, lost, SCOUT } from "../../support/fight.ts";
import { addAdvice, addBody, addZone } from "../../support/state.ts";
import { type PilotedFight, startPilotedFight } from "./piloted-fight.ts";

/** With its state filled. */
function start(setup: FightSetup = {}, ...rest: [skill?: (typeof BOT_SKILLS)[number], seats?: number[]]) {
  const fight = startPilotedFight({ ...setup, core: { health: 1e6, ...setup.core } }, ...rest);
  fight.step();
  return fight;
}

/** A figure from each tick of the next seconds. */
function over<Seen>(fight: PilotedFight, seconds: number, read: () => Seen) {
  return Array.from({ length: seconds * 30 }, () => {
    fight.step();
    return read();
  });
}

const gapTo = (fight: PilotedFight, spot: Point, seat?: number) => () => distance(fight.ship(seat), spot);
const pillarAt = (at: Partial<Point>, radius = 80) => ({ pillars: 1, at, radius });

function isHidden(fight: PilotedFight, seat = 1) {
  return fight.world.terrain.all.some((obstacle) => blocksSight(obstacle, fight.boss, fight.ship(seat)));
}

describe.each(BOT_SKILLS)("a bot that is %s", (skill) => {
  it.each([25, 200])("goes within %i of a spot behind a pillar, stays, and leaves after", (radius) => {
    const fight = start({ boss: { terrain: [pillarAt({ y: 400 }, 150)] } }, skill);
    const spot = { x: 0, y: 900 };
    addAdvice(fight.state, "go", { ...spot, radius, endTick: 9 * 30 });
    fight.seconds(5);
    expect(Math.max(...over(fight, 3, gapTo(fight, spot)))).toBeLessThan(radius);
    fight.seconds(4);
    expect(distance(fight.ship(), spot)).toBeGreaterThan(radius);
  });

  it("hides behind a pillar from its lit side, and does not shoot it", () => {
    const fight = start({ boss: { terrain: [pillarAt({ y: 300 })] } }, skill);
    addAdvice(fight.state, "hide", { on: fight.boss.id });
    fight.seconds(3.5);
    expect(over(fight, 4, () => isHidden(fight) && !fight.ship().controls.fire)).not.toContain(false);
  });
});

describe("a bot", () => {
  it("follows only its own advice, and the nearest of several spots", () => {
    const fight = start({ party: [{ x: -100 }, { x: 100 }, {}] });
    for (const x of [-800, 800]) addAdvice(fight.state, "go", { x, y: 400, radius: 100, seats: 0b011 });
    fight.seconds(5);
    expect(fight.world.ships.map(({ x }) => Math.round(x / 800) + 0)).toEqual([-1, 1, expect.any(Number)]);
    expect(fight.ship(3).y).toBeLessThan(100);
  });

  it("dodges inside the circle that it must stay in", () => {
    const shot = { pattern: "aimed_volley", cooldown: 1, bullet: { speed: 400, radius: 14, damage: 10 } };
    const fight = start({ core: { abilities: ["shot"] }, abilities: { shot } });
    addAdvice(fight.state, "go", { radius: 220 });
    expect(Math.max(...over(fight, 10, gapTo(fight, { x: 0, y: 0 })))).toBeLessThan(220);
    expect(lost(fight.ship())).toBe(0);
  });

  it("goes round what it must avoid, to the part of a circle that is left", () => {
    const fight = start();
    const [between, beside, goal] = [
      { x: 450, y: 0 },
      { x: 1000, y: 100 },
      { x: 1000, y: 0 },
    ];
    addAdvice(fight.state, "avoid", { ...between, radius: 250 });
    addAdvice(fight.state, "avoid", { ...beside, radius: 150 });
    addAdvice(fight.state, "go", { ...goal, radius: 200 });
    const margins = over(fight, 8, () => Math.min(gapTo(fight, between)() - 250, gapTo(fight, beside)() - 150));
    expect(Math.min(...margins)).toBeGreaterThan(0);
    expect(distance(fight.ship(), goal)).toBeLessThan(200);
  });

  it("keeps away from a body that chases it without being cornered, and fights on", () => {
    const fight = start({ core: { behaviour: "chase", speed: 120 } });
    addAdvice(fight.state, "avoid", { on: fight.boss.id, radius: 580 });
    fight.seconds(1);
    expect(Math.min(...over(fight, 40, gapTo(fight, fight.boss)))).toBeGreaterThan(580);
    expect(lost(fight.boss)).toBeGreaterThan(100);
  });

  it("shares out the cover with a ship that it must avoid", () => {
    const terrain = [pillarAt({ x: -300, y: 100 }), pillarAt({ x: 400, y: 100 })];
    const fight = start({ boss: { terrain }, party: [{ x: -60 }, { x: -20 }] });
    addAdvice(fight.state, "hide", { on: fight.boss.id });
    for (const on of [1, 2]) addAdvice(fight.state, "avoid", { on, radius: 200 });
    fight.seconds(6);
    expect([isHidden(fight, 1), isHidden(fight, 2)]).toEqual([true, true]);
    expect(distance(fight.ship(1), fight.ship(2))).toBeGreaterThan(200);
  });

  it("attacks what it is told to ahead of what crowds it, from where it has a clear shot", () => {
    const fight = start({ boss: { terrain: [pillarAt({ x: 500 }, 150)] } });
    const quarry = fight.spawn("dummy", { x: 800, y: 0 });
    addAdvice(fight.state, "attack", { on: quarry.id });
    fight.until(() => !quarry.alive, 9);
    expect(lost(fight.boss)).toBeLessThan(50);
  });

  it("finds a shot past what it must spare, inside the circle that it must stay in", () => {
    const fight = start();
    const [quarry, before, behind] = [500, 300, 700].map((y) => fight.spawn("dummy", { x: 0, y }));
    addAdvice(fight.state, "attack", { on: found(quarry).id });
    for (const spared of [before, behind]) addAdvice(fight.state, "spare", { on: found(spared).id });
    addAdvice(fight.state, "go", { y: 100, radius: 400 });
    expect(Math.max(...over(fight, 10, gapTo(fight, { x: 0, y: 100 })))).toBeLessThan(400);
    expect([quarry, before, behind].map((body) => lost(found(body)))).toEqual([100, 0, 0]);
  });

  it("keeps an attack ability while it could hit what it must spare", () => {
    const ships = { scout: { ...SCOUT, abilities: ["blast"] } };
    const blast = { pattern: "zone", radius: 200, range: 2000, damage: 50 };
    const fight = start({ ships, abilities: { blast }, party: [{ y: 1400 }], core: { at: { y: -700 } } });
    const spared = fight.spawn("dummy", { x: 170, y: -700 });
    const advice = addAdvice(fight.state, "spare", { on: spared.id });
    fight.seconds(8);
    expect([lost(spared), lost(fight.boss) > 0]).toEqual([0, true]);
    advice.endTick = 0;
    fight.until(() => lost(spared) >= 50, 2);
  });

  it("keeps a taunt while what it must spare is in reach", () => {
    const ships = { scout: { ...SCOUT, abilities: ["jeer"] } };
    const jeer = { pattern: "zone", on: "self", radius: 2000, range: 2000, damage: 1, meta: { purpose: "taunt" } };
    const fight = startPilotedFight({ ships, abilities: { jeer } });
    const advice = addAdvice(fight.state, "spare", { on: fight.boss.id });
    fight.seconds(3);
    expect(lost(fight.boss)).toBe(0);
    advice.endTick = 0;
    fight.until(() => fight.ship().controls.ability1, 1);
  });

  it("takes its heal to an ally", () => {
    const ships = { scout: { ...SCOUT, abilities: ["mend"] } };
    const mend = { pattern: "zone", on: "self", affects: "allies", range: 200, heal: 9, meta: { purpose: "heal" } };
    const fight = start({ ships, abilities: { mend } });
    const spot = { x: 900, y: 500 };
    addAdvice(fight.state, "heal", { on: addBody(fight.state, "allies", { ...spot, hp: 40 }) });
    fight.until(() => fight.ship().controls.ability1, 6);
    expect(distance(fight.ship(), spot)).toBeLessThanOrEqual(200);
  });

  it("taps use, and only where that reaches the right body", () => {
    const fight = start();
    const [decoy, lever] = [
      { x: 600, y: 0 },
      { x: 700, y: 0 },
    ];
    addBody(fight.state, "neutrals", { ...decoy, useRange: 150 });
    addAdvice(fight.state, "use", { on: addBody(fight.state, "neutrals", { ...lever, useRange: 150 }) });
    fight.until(() => fight.ship().controls.use, 5);
    expect(distance(fight.ship(), lever)).toBeLessThan(distance(fight.ship(), decoy));
    expect(new Set(over(fight, 1, () => fight.ship().controls.use === true))).toEqual(new Set([true, false]));
  });

  it("taps use when that advice is about itself, even while it is steered", () => {
    const fight = start();
    found(fight.state.ships.get("1")).steered = true;
    addAdvice(fight.state, "use", { on: 1 });
    expect(new Set(over(fight, 1, () => fight.ship().controls.use === true))).toEqual(new Set([true, false]));
  });

  it("shoots its way free of what carries it", () => {
    const triggers = [{ when: "spawned", do: [{ attach: "ships", to: "self" }] }];
    const fight = start({ enemies: { claw: { health: 30, behaviour: "hold", triggers } } });
    const claw = fight.spawn("claw", { x: 300, y: 0 });
    fight.until(() => fight.state.ships.get("1")?.attachedTo === claw.id, 1);
    expect(fight.state.ships.get("1")?.steered).toBeFalsy();
    fight.until(() => !claw.alive, 3);
  });

  it("does not shoot an untargetable enemy", () => {
    const fight = start();
    found(fight.state.enemies.get(String(fight.boss.id))).untargetable = true;
    fight.seconds(0.2);
    expect(over(fight, 2, () => fight.ship().controls.fire)).not.toContain(true);
  });

  it("steps round a solid body instead of shooting it", () => {
    const fight = start({ boss: { terrain: [{ ...pillarAt({ y: -300 }, 150), health: 1000 }] }, party: [{ y: 1400 }] });
    const pillar = found([...fight.state.terrain.values()][0]);
    pillar.body = addBody(fight.state, "neutrals", { x: 0, y: -300, radius: 150 });
    fight.state.terrainRevision += 100;
    fight.seconds(0.2);
    const wasted = over(fight, 9, () => fight.ship().controls.fire && isHidden(fight));
    expect(wasted).not.toContain(true);
    expect(lost(fight.boss)).toBeGreaterThan(0);
  });

  it("does not stack with a turned ship", () => {
    const fight = start({ party: [{}, { y: 1000 }] }, "competent", [1]);
    addZone(fight.state, "circle", { follow: 2, reach: 100, advice: 1, split: true, landTick: 600 });
    setSide(fight.world, fight.ship(2), "hostile");
    fight.seconds(3);
    expect(fight.ship().y).toBeLessThan(100);
    setSide(fight.world, fight.ship(2), "party");
    fight.until(() => distance(fight.ship(), fight.ship(2)) < 100, 10);
  });
});

describe("a bot keeps out of", () => {
  /** On how many ticks a live zone is on seat 1, with and without a bot there. */
  function ticksCaught(stage: (fight: PilotedFight) => void, setup: FightSetup = {}) {
    return [[], [1]].map((seats) => {
      const fight = start(setup, "competent", seats);
      stage(fight);
      return over(fight, 6, () => {
        const { zones, obstacles } = sceneAt(fight.state, fight.sim.tick);
        const { x, y } = fight.ship();
        return zones.some((zone) => zone.ticksToLand === 0 && zoneCovers(zone, { x, y, radius: 20 }, obstacles));
      }).filter(Boolean).length;
    });
  }
  const dodged = [expect.toSatisfy((ticks: number) => ticks > 0), 0];

  it.each([
    ["a growing circle", "circle", { y: -500, reach: 50, growth: 220, endTick: 150 }],
    ["a travelling circle", "circle", { x: -1500, y: -50, reach: 200, vx: 600 }],
    ["a turning cone", "cone", { y: -200, reach: 500, span: 0.6, angle: -1.5, turn: 1 }],
    ["a circle that hits by edge", "circle", { y: -600, reach: 590, byEdge: true, landTick: 30 }],
  ] as const)("%s", (_name, shape, fields) => {
    expect(ticksCaught(({ state }) => addZone(state, shape, fields))).toEqual(dodged);
  });

  it("a tether that sweeps towards it", () => {
    const stage = ({ state }: PilotedFight) => {
      const [follow = 0, to] = [-250, 200].map((y) => addBody(state, "neutrals", { x: -900, y, vx: 300 }));
      addZone(state, "line", { follow, to, span: 30 });
    };
    expect(ticksCaught(stage)).toEqual(dodged);
  });

  it("the sight of a blast that fills the arena", () => {
    const blast = { y: -600, reach: 4000, needsSight: true, landTick: 100 };
    const setup = { boss: { terrain: [pillarAt({ x: 400, y: 100 })] } };
    expect(ticksCaught(({ state }) => addZone(state, "circle", blast), setup)).toEqual(dodged);
  });

  it("no ally's attack, nor its own tether", () => {
    const [plain, marked] = [start(), start()];
    addZone(marked.state, "circle", { reach: 300, seat: ALLY_SEAT });
    addZone(marked.state, "line", { follow: marked.boss.id, to: 1, span: 60 });
    for (const fight of [plain, marked]) fight.seconds(3);
    expect(marked.sim.hash()).toBe(plain.sim.hash());
  });
});
