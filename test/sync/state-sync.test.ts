import { isDeepStrictEqual } from "node:util";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { courseOf, distance, extrapolate } from "../../src/motion/index.ts";
import type { BossRoomState } from "../../src/schema/index.ts";
import { drive } from "../../src/sim/moving/push.ts";
import { StateSync } from "../../src/sync/state-sync.ts";
import { sceneAt } from "../../src/view/index.ts";
import { BUSY_PACK, busyCommands } from "../sim/busy-fight.ts";
import { compileTestPack, found, near, startFight, TestFight } from "../support/fight.ts";
import { Wire } from "./wire.ts";

const MAPS = ["terrain", "ships", "enemies", "volleys", "beams", "zones", "cues"] as const;
const content = compileTestPack(BUSY_PACK);

// The decoder logs a patch that it cannot follow, and carries on.
const complaints: unknown[] = [];
beforeEach(() => {
  for (const level of ["error", "warn"] as const)
    vi.spyOn(console, level).mockImplementation((line) => complaints.push(line));
});
afterEach(() => {
  vi.restoreAllMocks();
  expect(complaints.splice(0)).toEqual([]);
});

function expectDecoded(wire: Wire, clients: BossRoomState[]) {
  const sent = wire.state.toJSON();
  // Node's comparison is many times quicker than the one that shows a diff, and this runs on every patch.
  for (const client of clients) if (!isDeepStrictEqual(client.toJSON(), sent)) expect(client.toJSON()).toEqual(sent);
}

/** Plays the busy fight, patching on every second tick as a room does. */
function busyRun(wire: Wire, onPatch: (fight: TestFight) => void, pack = content) {
  const fight = new TestFight({ content: pack, seed: `run ${wire.state.run}`, mode: "boss" });
  const sync = new StateSync(fight.world, wire.state);
  fight.watchers.push(() => {
    if (fight.sim.tick % 2 === 1) return;
    sync.copy();
    wire.patch();
    onPatch(fight);
  });
  const playTo = (tick: number) => {
    while (fight.sim.tick < tick) fight.step(...busyCommands(fight.sim.tick + 1));
  };
  return { fight, sync, playTo };
}

test("an early and a late client decode what the server has, all through a busy fight", () => {
  const wire = new Wire();
  const clients = [wire.connect()];
  const filled = new Set<string>();
  const { fight, playTo } = busyRun(wire, ({ world }) => {
    expectDecoded(wire, clients);
    for (const name of MAPS) if (wire.state[name].size > 0) filled.add(name);
    for (const name of ["volleys", "beams", "zones", "cues"] as const) {
      expect([...wire.state[name].keys()]).toEqual(world[name].map(({ id }) => String(id)));
    }
  });
  playTo(130);
  const late = wire.connect();
  clients.push(late);
  playTo(320);
  expect(filled).toEqual(new Set(MAPS));
  expect([late.phase, late.arena.state]).toEqual(["playing", "locked"]);
  const colliders = fight.world.physics.walls.map((wall) => ({ ...wall, ...near(wall.x, wall.y, 3) }));
  expect([colliders.length, late.arena.walls.toJSON()]).toEqual([4, expect.arrayContaining(colliders)]);
  fight.kill(...fight.adds);
  fight.kill(fight.body("sun"), fight.body("moon"));
  playTo(330);
  expect([late.phase, late.arena.state, late.arena.walls.length, late.enemies.size]).toEqual(["victory", "none", 0, 0]);
});

test("at every patch, each enemy extrapolates to within 4 units, mostly without a new course", () => {
  const wire = new Wire();
  const client = wire.connect();
  const errors: number[] = [];
  let resent = 0;
  busyRun(wire, ({ world }) => {
    for (const enemy of world.enemies) {
      const course = courseOf(found(client.enemies.get(String(enemy.id))), client.tick);
      errors.push(distance(extrapolate(course, client.tick), enemy));
      if (course.courseTick === client.tick) resent++;
    }
  }).playTo(300);
  expect(errors.length).toBeGreaterThan(1000);
  expect(Math.max(...errors)).toBeLessThanOrEqual(4);
  expect(resent).toBeLessThan(errors.length / 2);
});

test.each([
  { what: "holds one course for longer than a byte can count", vx: 30, ticks: 600 },
  { what: "flies faster than a byte can say", vx: 3000, ticks: 10 },
])("an enemy that $what is still drawn within 4 units", ({ vx, ticks }) => {
  const fight = startFight();
  const enemy = fight.spawn("dummy", { x: -1000, y: 500 });
  drive(fight.world, enemy, vx, 0, ticks);
  const wire = new Wire();
  const client = wire.connect();
  const sync = new StateSync(fight.world, wire.state);
  for (let tick = 0; tick < ticks; tick += 2) {
    fight.ticks(2);
    sync.copy();
    wire.patch();
    const drawn = found(sceneAt(client, client.tick).enemies.find(({ id }) => id === enemy.id));
    expect(distance(drawn, enemy)).toBeLessThanOrEqual(4);
  }
  expect(enemy.x).toBeCloseTo(-1000 + (vx * ticks) / 30, 0);
});

test.each([
  { patchBetween: true, isChanged: false },
  { patchBetween: false, isChanged: true },
])("a second run in the same state decodes cleanly: %o", ({ patchBetween, isChanged }) => {
  const wire = new Wire();
  const clients = [wire.connect()];
  const first = busyRun(wire, () => {});
  first.playTo(80);
  const { catalogue } = wire.state;
  expect(sceneAt(found(clients[0]), 80).boss?.kind.name).toBe("Target");
  first.sync.clear();
  expect([...MAPS.map((name) => wire.state[name].size), wire.state.arena.state, wire.state.boss.kind]).toEqual([
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    "none",
    -1,
  ]);
  if (patchBetween) wire.patch();

  const boss = {
    ...BUSY_PACK.boss,
    name: "Other",
    arena: { width: 1500.3, height: 1111.1, startScale: 1.3, closing: 1 },
  };
  const other = { ...BUSY_PACK, boss, enemies: { extra: { health: 1 }, ...BUSY_PACK.enemies } };
  const second = busyRun(wire, () => expectDecoded(wire, clients), isChanged ? compileTestPack(other) : content);
  second.playTo(40);
  clients.push(wire.connect());
  second.playTo(76);
  expect([wire.state.run, wire.state.catalogue !== catalogue]).toEqual([2, isChanged]);
  for (const client of clients) {
    const scene = sceneAt(client, client.tick);
    expect([scene.boss?.kind.name, scene.bounds]).toEqual([isChanged ? "Other" : "Target", second.fight.world.bounds]);
    expect(scene.enemies.map(({ kind }) => kind.id)).toEqual(second.fight.world.enemies.map(({ kind }) => kind.id));
    expect(scene.obstacles.map(({ id }) => id)).toEqual(second.fight.world.terrain.all.map(({ id }) => id));
  }
});

function watched(fight: TestFight) {
  const wire = new Wire();
  const sync = new StateSync(fight.world, wire.state);
  const client = wire.connect();
  return () => {
    sync.copy();
    wire.patch();
    return client;
  };
}

test("bodies that name one bar share it, and a death does not lower its maximum", () => {
  const bodies = { left: { health: 100 }, right: { health: 200 }, head: { health: 50, bar: "head" } };
  const fight = startFight({ boss: { bodies } });
  const patch = watched(fight);
  fight.hit(fight.body("head"), 49.9);
  fight.kill(fight.body("left"));
  expect(patch().boss.bars.toJSON()).toMatchObject([
    { hp: 200, maxHp: 300 },
    { name: "Head", hp: 1, maxHp: 50 },
  ]);
});

test("a killed enemy stays for one patch with no health, and a culled one just goes", () => {
  const fight = startFight({ boss: { arena: { radius: 900 } } });
  const [killed, culled] = [fight.spawn("dummy", { x: 300, y: 0 }), fight.spawn("dummy", { x: 500, y: 0 })];
  const patch = watched(fight);
  const healths = () => {
    const { enemies } = patch();
    return [killed, culled].map(({ id }) => enemies.get(String(id))?.hp);
  };
  expect(healths()).toEqual([100, 100]);
  fight.place(culled, { x: 5000, y: 0 });
  drive(fight.world, culled, 1, 0, 1);
  fight.kill(killed);
  expect([healths(), healths()]).toEqual([
    [0, undefined],
    [undefined, undefined],
  ]);
});

test("a client sees an enemy's rarity, affixes, immunity, statuses and cast", () => {
  const fight = startFight({
    enemies: { imp: { health: 10, affixes: ["hardened", { affix: "phasing", window: 8 }] } },
    statuses: { marked: { duration: 2, maxStacks: 3 } },
    abilities: { jab: { pattern: "strike", telegraph: 1 } },
  });
  const imp = fight.spawn("imp_epic", { x: 500, y: 0 });
  fight.hit(imp, { status: "marked", stacks: 2 });
  fight.cast("jab", imp);
  fight.step();
  expect(sceneAt(watched(fight)(), fight.sim.tick + 14).enemies[1]).toMatchObject({
    ...{ kind: { id: "imp" }, rarity: "epic", isBoss: false, immune: true },
    affixes: [{ id: "phasing" }, { id: "hardened" }],
    statuses: [{ kind: { id: "marked" }, stacks: 2 }],
    cast: { kind: { id: "jab" }, progress: 0.5 },
  });
});

test("a body that is nudged aside gets only a new velocity, which shows it where a whole new course would", () => {
  const fight = startFight({ enemies: { runner: { health: 1, radius: 20, behaviour: "hold" } } });
  const body = fight.spawn("runner", { x: -1000, y: 500 });
  const wire = new Wire();
  const client = wire.connect();
  const sync = new StateSync(fight.world, wire.state);
  const fly = (vx: number, vy: number, ticks: number) => {
    drive(fight.world, body, vx, vy, 99);
    fight.ticks(ticks);
    sync.copy();
    wire.patch();
    return courseOf(found(client.enemies.get(String(body.id))), client.tick);
  };
  const first = fly(300, 0, 2);
  fly(300, 0, 8);
  drive(fight.world, body, 300, 180, 99);
  fight.step();
  const mended = fly(300, 0, 1);
  expect(mended).toEqual({ ...first, vy: 10 });
  const ahead = { x: body.x + 70, y: body.y };
  expect(distance(extrapolate(mended, client.tick + 7), ahead)).toBeLessThanOrEqual(4);

  // A real turn, and a stop, are new courses.
  expect(fly(0, 300, 2)).toMatchObject({ vx: 0, vy: 300, courseTick: client.tick });
  expect(fly(0, 0, 2)).toMatchObject({ vx: 0, vy: 0, courseTick: client.tick });
});
