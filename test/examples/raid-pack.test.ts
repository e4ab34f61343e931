import { Encoder, Reflection } from "@colyseus/schema";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { compileContent } from "../../src/content/compile.ts";
import { readSources } from "../../src/content/load.ts";
import { distance, flightOffset, toTicks } from "../../src/motion/index.ts";
import { BossRoomState, TICKS_PER_PATCH } from "../../src/schema/index.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { found, lost, near, SCOUT, startFight, type TestFight } from "../support/fight.ts";

// The pack's own files over ships with round figures, so that retuning the built-in ones changes nothing here.
const sources = await readSources({ folders: ["examples/raid-pack"], builtIn: false });
const ships = { scout: SCOUT, medic: { ...SCOUT, role: "healer" }, titan: { ...SCOUT, hull: 100_000 } };
const base = { ships, ...parse("weapons: { gun: { cooldown: 1, bullet: { speed: 900 } } }") };
const content = compileContent({ ...sources, packs: [[{ file: "ships", data: base }], ...sources.packs] });

const APART = [-900, -300, 300, 900].map((x, index) => ({ x, y: 600, ship: index === 2 ? "medic" : "scout" }));

function fightAgainst(boss: string, party = APART, options = {}) {
  return startFight({ party, options: { content, boss, ...options } });
}

/** Plays until an ability's zones are shown. */
function zonesOf(fight: TestFight, ability: string) {
  const shown = () => fight.world.zones.filter(({ source }) => source.cause === `ability:${ability}`);
  fight.until(() => shown().length > 0);
  return shown();
}

/** Plays until the zones have landed, and gives what each ship lost meanwhile. */
function damageUntilLanded(fight: TestFight) {
  const before = fight.world.ships.map(lost);
  fight.until(() => fight.world.zones.length === 0);
  return fight.world.ships.map((ship, index) => lost(ship) - (before[index] ?? 0));
}

const announcements = (fight: TestFight) => fight.world.cues.map(({ text }) => text);

test("the pack is YAML alone, and valid on top of the built-in pack", async () => {
  expect(sources.mechanics).toEqual([]);
  const { runs } = compileContent(await readSources({ folders: ["examples/raid-pack"] }));
  expect(runs.get("boss")?.levels[0]?.bosses).toEqual(["arbiter", "prism", "twins"]);
});

describe("the raid boss", () => {
  test("a spread marker follows every ship, and hits twice those who stay together", () => {
    const fight = fightAgainst("arbiter");
    expect(
      zonesOf(fight, "arbiter.spread")
        .map(({ follow }) => follow?.id)
        .sort(),
    ).toEqual([1, 2, 3, 4]);
    fight.place(fight.ship(1), { x: -350, y: 600 });
    expect(damageUntilLanded(fight)).toEqual([70, 70, 35, 35]);
  });

  test.each([
    { helpers: [], damage: [0, 0, 200, 0] },
    { helpers: [1, 2, 4], damage: [50, 50, 50, 50] },
  ])("the stack marker is on the healer, and is shared with seats $helpers", ({ helpers, damage }) => {
    const fight = fightAgainst("arbiter");
    expect(zonesOf(fight, "arbiter.stack").map(({ follow, advice }) => [follow?.group, advice])).toEqual([
      ["healer", "stand"],
    ]);
    for (const seat of helpers) fight.place(fight.ship(seat), { x: 200 + 45 * seat, y: 650 });
    expect(damageUntilLanded(fight)).toEqual(damage);
  });

  function soakTowers(towerOfShip: number[]) {
    const fight = fightAgainst("arbiter");
    const towers = zonesOf(fight, "arbiter.towers");
    expect(towers.map(({ needs }) => needs)).toEqual([2, 2]);
    towerOfShip.forEach((tower, index) => {
      const { x, y } = found(towers[tower]);
      fight.place(fight.ship(index + 1), { x: x - 75 + 50 * index, y });
    });
    return { fight, damage: damageUntilLanded(fight) };
  }

  test("two ships in each tower take little, and are left vulnerable for a time", () => {
    const { fight, damage } = soakTowers([0, 0, 1, 1]);
    expect(damage).toEqual([15, 15, 15, 15]);
    expect(fight.world.ships.map((ship) => fight.hit(ship, 10))).toEqual([15, 15, 15, 15]);
    fight.seconds(12.1);
    expect(fight.hit(fight.ship(), 10)).toBe(10);
  });

  test("a tower with one ship hits the whole party", () => {
    expect(soakTowers([0, 1, 1, 1]).damage).toEqual([75, 75, 75, 75]);
  });

  test("it enrages, and wipes a healthy party at three minutes", () => {
    const fight = fightAgainst(
      "arbiter",
      APART.map((seat) => ({ ...seat, ship: "titan" })),
    );
    fight.until(() => fight.phase === "enrage", 180);
    expect(announcements(fight)).toEqual(["The verdict is in"]);
    fight.until(() => fight.sim.outcome);
    expect([fight.sim.outcome, fight.sim.tick]).toEqual(["defeat", 1 + toTicks(180)]);
    expect(fight.world.ships.map(({ record }) => record.downs[0]?.cause)).toEqual(Array(4).fill("boss:arbiter"));
  });
});

describe("the bullet boss", () => {
  const ALONE = APART.slice(0, 1);

  test("at two thirds health it announces, flies to the centre, and is immune until its next phase", () => {
    const fight = fightAgainst("prism", ALONE);
    fight.hit(fight.boss, fight.boss.maxHp / 3 - 1);
    fight.step();
    expect(fight.phase).toBe("opening");
    fight.hit(fight.boss, 1);
    fight.step();
    expect([fight.phase, ...announcements(fight)]).toEqual(["refraction", "Prism splits the light"]);
    expect(distance(fight.boss, { x: 0, y: 0 })).toBeGreaterThan(400);

    const immuneTicks = fight.until(() => fight.hit(fight.boss, 1) > 0);
    expect(immuneTicks).toBe(toTicks(5) + 1);
    expect(fight.boss).toMatchObject(near(0, 0, 0));
    expect(fight.phase).not.toBe("refraction");
  });

  test("the seed then picks one of three phases", () => {
    const picks = [..."abcdefgh"].map((seed) => {
      const fight = fightAgainst("prism", ALONE, { seed, startPhase: "refraction" });
      fight.until(() => fight.phase !== "refraction");
      return fight.phase;
    });
    expect(new Set(picks)).toEqual(new Set(["waves", "echoes", "embers"]));
  });

  /** Where the bullets that a phase opens with are, ahead and aside, after so many seconds. */
  function flightIn(startPhase: string) {
    const fight = fightAgainst("prism", ALONE, { startPhase });
    const { kind } = found(fight.world.volleys[0]);
    return (seconds: number) => flightOffset(kind, toTicks(seconds));
  }

  test("its shots wave, return or slow down", () => {
    const [waving, returning, slowing] = [flightIn("waves"), flightIn("echoes"), flightIn("embers")];
    expect([waving(0.3).y, waving(0.93).y]).toEqual([expect.closeTo(50, 0), expect.closeTo(-50, 0)]);
    expect([returning(2), returning(4)]).toEqual([near(520, 0), near(0, 0)]);
    expect([slowing(1).x, slowing(3).x - slowing(2).x]).toEqual([expect.closeTo(400), expect.closeTo(80)]);
  });

  test("a returning shot hits a ship that it has already passed", () => {
    const fight = fightAgainst("prism", ALONE, { startPhase: "echoes" });
    const { x, y, angle, startTick } = found(fight.world.volleys[0]);
    fight.until(() => fight.sim.tick === startTick + toTicks(1));
    fight.place(fight.ship(), { x: x + 300 * Math.cos(angle), y: y + 300 * Math.sin(angle) });
    fight.seconds(2);
    expect(lost(fight.ship())).toBe(0);
    fight.seconds(0.5);
    expect(fight.ship().record.damageTaken.get("ability:prism.returning")).toBe(14);
  });
});

describe("the twins", () => {
  test.each([
    ["sol", "luna"],
    ["luna", "sol"],
  ])("ten seconds after %s dies, %s revives it at half health", (dead, survivor) => {
    const fight = fightAgainst("twins");
    fight.kill(fight.body(dead));
    expect(fight.body(survivor).statuses.map(({ kind }) => kind.id)).toEqual(["grief"]);
    expect(fight.until(() => fight.body(dead).alive)).toBe(toTicks(10));
    expect([fight.body(dead).hp / fight.body(dead).maxHp, lost(fight.body(survivor))]).toEqual([0.5, 0]);
    fight.step();
    expect([fight.phase, fight.body(survivor).statuses]).toEqual(["together", []]);
  });

  test("the survivor hits twice as hard", () => {
    const moonfall = (isAlone: boolean) => {
      const fight = fightAgainst("twins");
      if (isAlone) fight.kill(fight.body("sol"));
      return damageTaken(fight, "ability:twins.moonfall");
    };
    expect([moonfall(false), moonfall(true)]).toEqual([24, 48]);
  });

  test("two deaths within ten seconds win the fight", () => {
    const fight = fightAgainst("twins");
    fight.kill(fight.body("sol"));
    fight.seconds(9.9);
    fight.kill(fight.body("luna"));
    expect(fight.sim.outcome).toBe("victory");
  });

  function damageTaken(fight: TestFight, cause: string) {
    fight.until(() => fight.ship().record.damageTaken.has(cause));
    return fight.ship().record.damageTaken.get(cause);
  }
});

describe("a client that has only the stock decoder", () => {
  /** Checks, once a second, that the patches so far decode to the server's state. Gives the client's view. */
  function connect(fight: TestFight) {
    const state = new BossRoomState();
    const sync = new StateSync(fight.world, state);
    const encoder = new Encoder(state);
    const decoder = Reflection.decode<BossRoomState>(Reflection.encode(encoder));
    expect(decoder.state).not.toBeInstanceOf(BossRoomState);
    decoder.decode(encoder.encodeAll());
    encoder.discardChanges();
    fight.watchers.push(() => {
      if (fight.sim.tick % TICKS_PER_PATCH !== 0) return;
      sync.copy();
      decoder.decode(encoder.encode());
      encoder.discardChanges();
      if (fight.sim.tick % 30 === 0) expect(decoder.state.toJSON()).toEqual(state.toJSON());
    });
    return decoder.state;
  }

  test("sees the raid boss's markers and towers", () => {
    const fight = fightAgainst("arbiter");
    const client = connect(fight);
    const zones = () => [...client.zones.values()];
    fight.until(() => zones().filter(({ follow }) => follow > 0).length === 4);
    fight.until(() => zones().some(({ split, follow }) => split && follow === 3));
    fight.until(() => zones().filter(({ needs }) => needs === 2).length === 2);
    expect(client.catalogue.bosses[client.boss.kind]?.name).toBe("The Arbiter");
  });

  test("sees the bullet boss's announcement, phase and shots", () => {
    const fight = fightAgainst("prism");
    const client = connect(fight);
    fight.hit(fight.boss, fight.boss.maxHp / 2);
    fight.seconds(1);
    expect([...client.cues.values()].map(({ text }) => text)).toEqual(["Prism splits the light"]);
    fight.seconds(6);
    expect([client.boss.phase, client.volleys.size > 0]).toEqual([fight.phase, true]);
  });

  test("sees the twins' two bars empty, refill and end the fight", () => {
    const fight = fightAgainst("twins");
    const client = connect(fight);
    const bars = () => client.boss.bars.map(({ hp, maxHp }) => hp / maxHp);
    fight.kill(fight.body("sol"));
    fight.seconds(1);
    expect(bars()).toEqual([0, 1]);
    fight.seconds(10);
    expect(bars()).toEqual([0.5, 1]);
    fight.kill(fight.body("sol"), fight.body("luna"));
    fight.seconds(1);
    expect(client.phase).toBe("victory");
  });
});
