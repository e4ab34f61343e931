import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSources } from "../../src/content/load.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { writeFiles } from "../content/files/temp-pack.ts";
import { map, objects, props } from "../content/tiled/maps.ts";
import { casting, check, onlyFailure, tinyPack } from "./packs.ts";

test("a sound boss with a sound hook passes, and leaves no replay", async () => {
  const hooks = `state: () => ({ ticks: 0 }),
    onUpdate({ self, state, fight }) { if (++state.ticks % 9 === 0) fight.drive(self, 99 * fight.random(), 0, 3); }`;
  const { flags, out } = tinyPack(casting({ pattern: "zone", telegraph: 1, damage: 5 }), { hooks });
  expect(await check(...flags)).toMatchObject({ passed: true, failures: [], fights: 2 });
  expect(existsSync(out)).toBe(false);
});

describe("a fight that cannot end", () => {
  test("is caught with invulnerable ships, even if it kills all others", async () => {
    const boss = casting({ pattern: "strike", target: "everyone", damage: 999 });
    const { flags, folder } = tinyPack(boss, { hooks: "isImmune: () => true" });
    const report = await check(...flags, "--limit", "4");
    const { kind, message, trial, replay } = await onlyFailure(report);
    expect([kind, trial.invulnerable, report.skippedFights]).toEqual(["endless", true, 1]);
    expect(message).toContain('after 4 s. The boss had 100% of its health, in the phase "only".');
    const { mechanics } = await readSources({ folders: [folder], builtIn: false });
    expect(await verifyReplay(replay, mechanics)).toMatchObject({
      status: "verified",
      message: expect.stringContaining("the outcome"),
    });
  });

  test("is caught when an ordinary fight reaches the limit", async () => {
    const { where } = tinyPack({ bodies: { core: { health: 1e6 } } });
    const one = ["--players", "1", "--skills", "novice", "--latencies", "100", "--seed", "it's a/seed"];
    const { message, replay } = await onlyFailure(await check(...where, ...one, "--limit", "2"));
    expect(message).toMatch(/^It was undecided after 2 s/);
    expect(await verifyReplay(replay)).toMatchObject({ status: "verified" });
  });
});

test("a broken invariant is caught on its tick", async () => {
  const hooks = "onUpdate({ self, fight }) { if (fight.tick === 7) self.hp = 500; }";
  expect(await onlyFailure(await check(...tinyPack({}, { hooks }).flags))).toMatchObject({
    kind: "invariant",
    tick: 7,
    message: expect.stringContaining("has 500 of 120 health"),
    replay: { lastTick: 7 },
  });
});

test("a timer that outlives the fight is a leftover", async () => {
  const timers: NodeJS.Timeout[] = [];
  Reflect.set(globalThis, "leakedTimers", timers);
  onTestFinished(() => timers.forEach(clearInterval));
  const hooks =
    "onSpawn() { clearTimeout(setTimeout(() => {}, 1e6)); }, onDeath() { leakedTimers.push(setInterval(() => {}, 1e6)); }";
  expect(await onlyFailure(await check(...tinyPack({}, { hooks }).flags))).toMatchObject({
    kind: "leftover",
    message: expect.stringMatching(/^A timer from onDeath of the affix "quirk"/),
  });
});

test("an attack that is made after the teardown is a leftover", async () => {
  const hooks = `onSpawn({ fight }) {
    const [ship] = fight.opponents();
    let { casts } = ship;
    const strike = () => ship.record.damageDealt >= 120 && fight.zone({ at: ship, reach: 9 });
    Object.defineProperty(ship, "casts", { get: () => (strike(), casts), set: (value) => (casts = value) });
  }`;
  expect(await onlyFailure(await check(...tinyPack({}, { hooks }).flags))).toMatchObject({
    kind: "leftover",
    message: expect.stringContaining("an attack of affix:quirk outlived its level"),
  });
});

test("a hook that throws is named, with its file", async () => {
  const hooks = "onUpdate({ fight }) { if (fight.tick === 9) throw new Error('no luck'); }";
  const { kind, tick, message, replay } = await onlyFailure(await check(...tinyPack({}, { hooks }).flags));
  expect([kind, tick, replay.verdict?.result.outcome]).toEqual(["throws", 9, "aborted"]);
  expect(message).toMatch(/^onUpdate of the affix "quirk" threw Error: no luck, at .*quirk\.js:\d+/);
});

test("a hook that never returns is broken off", async () => {
  // Blocked for good, as in an endless loop, but at no cost to the other tests.
  const hooks =
    "onUpdate({ fight }) { if (fight.tick === 5) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }";
  expect(await onlyFailure(await check(...tinyPack({}, { hooks }).flags, "--hang-seconds", "1"))).toMatchObject({
    kind: "hangs",
    tick: 5,
    message: 'onUpdate of the affix "quirk" had not returned after 1 s.',
  });
});

test.each([
  ["Math.random", "", "onUpdate({ self, fight }) { fight.drive(self, 99 * Math.random(), 0, 2); }"],
  ["a counter in the module", "let n = 0;", "onUpdate({ self, fight }) { fight.drive(self, ++n, 0, 2); }"],
  [
    "a variable that each fight resets",
    "let n;",
    "onSpawn() { n = 0; }, onUpdate({ self, fight }) { fight.drive(self, ++n, 0, 2); }",
  ],
  [
    "a number drawn as it loads",
    "const n = Math.random();",
    "onUpdate({ self, fight }) { fight.drive(self, 99 * n, 0, 2); }",
  ],
])("a hook that uses %s is not deterministic", async (_what, module, hooks) => {
  expect(await onlyFailure(await check(...tinyPack({}, { hooks, module }).flags))).toMatchObject({
    kind: "nondeterministic",
    message: expect.stringContaining('onUpdate of the affix "quirk"'),
  });
});

describe("telegraphs", () => {
  const blast = { pattern: "zone", radius: 195, damage: 5 };
  const failuresOf = async (ability: object, ...more: string[]) =>
    (await check(...tinyPack(casting(ability)).oneFight, ...more)).failures.map(({ message }) => message);

  // From rest a scout covers 3.3, 6.7 and then 10 units a tick: 21 ticks to leave, 1 for the patch and 5 for 150 ms.
  test("need the time to accelerate and fly out, and the ping, to the tick", async () => {
    const failure = await onlyFailure(await check(...tinyPack(casting({ ...blast, telegraph: 0.87 })).flags));
    expect(failure.message).toBe(
      "ability:dummy.blow gives 0.87 s of warning, but a scout at (0, 0) needs 0.9 s to get out, with 150 ms of ping.",
    );
    expect(await failuresOf({ ...blast, telegraph: 0.9 })).toEqual([]);
    expect(await failuresOf({ ...blast, telegraph: 0.9 }, "--ping", "200")).toHaveLength(1);
  });

  test("are judged for the slowest ship, flown or not, and for a loadout", async () => {
    const ships = { scout: { weapon: "gun", speed: 300 }, barge: { weapon: "gun", speed: 100 } };
    const { flags } = tinyPack(casting({ ...blast, telegraph: 1.2 }), { rest: { ships } });
    expect((await check(...flags)).failures).toMatchObject([{ message: expect.stringContaining("a barge at") }]);
    const slow = '{"loadout": {"modifiers": {"speed": 0.5}}}';
    const slowed = await check(...tinyPack(casting({ ...blast, telegraph: 1.2 })).flags, "--loadouts", slow);
    expect(await onlyFailure(slowed)).toMatchObject({ kind: "telegraph" });
  });

  test("cannot be left through a wall", async () => {
    const boss = { ...casting({ ...blast, radius: 300, telegraph: 5 }), arena: { radius: 250, startScale: 1 } };
    expect((await check(...tinyPack(boss).flags)).failures).toMatchObject([
      { message: expect.stringContaining("has no way out") },
    ]);
  });

  test("are judged by a map's walls: one may block the way out, or give cover", async () => {
    const inRoom = async (ability: object, ...walls: object[]) => {
      const { folder, oneFight } = tinyPack({ ...casting(ability), arena: { map: "room.tmj" } });
      const things = objects([{ name: "start", x: 50, y: 50 }, { name: "boss", x: 50, y: 40 }, ...walls]);
      writeFiles(folder, { "room.tmj": JSON.stringify(map([things], { tilesets: [], ...props({ scale: 20 }) })) });
      return (await check(...oneFight)).failures.map(({ message }) => message);
    };
    const cell = { type: "wall", x: 38, y: 34, width: 24, height: 28, ...props({ hollow: true }) };
    const wide = { ...blast, radius: 500, telegraph: 3 };
    expect([await inRoom(wide), await inRoom(wide, cell)]).toEqual([[], [expect.stringContaining("has no way out")]]);
    const beam = { pattern: "beam", sustain: 0.2, width: 300, damage: 5, telegraph: 0.5 };
    const tomb = { type: "wall", x: 44, y: 45, width: 12, height: 1 };
    expect([await inRoom(beam), await inRoom(beam, tomb)]).toEqual([[expect.stringContaining("to get out")], []]);
  });

  test("include beams", async () => {
    const beam = { pattern: "beam", sustain: 0.2, width: 300, damage: 5 };
    expect(await failuresOf({ ...beam, telegraph: 0.5 })).toHaveLength(1);
    expect(await failuresOf({ ...beam, telegraph: 1 })).toEqual([]);
  });

  test.each([
    ["follows the ship", { follow: true }],
    ["is harmless", { damage: 0 }],
    ["is to be stood in", { split: true }],
    ["covers nobody", { on: "self" }],
  ])("leave out a zone that %s", async (_what, change) => {
    expect(await failuresOf({ ...blast, telegraph: 0.3, ...change })).toEqual([]);
  });

  test("include an affix's fuse, but not its reflex", async () => {
    const carrying = (affix: object) => tinyPack({ bodies: { core: { health: 120, affixes: [affix] } } }).flags;
    const reflex = await check(...carrying({ affix: "reflective_burst", threshold: 1, radius: 900, damage: 1 }));
    expect(reflex.failures).toEqual([]);
    const hooks =
      "onSpawn({ self, fight }) { fight.zone({ at: self, reach: 900, hit: { damage: 1 }, delayTicks: 10 }); }";
    expect((await check(...tinyPack({}, { hooks }).flags)).failures).toMatchObject([{ kind: "telegraph" }]);
  });
});

describe("budgets", () => {
  const lethal = casting({ pattern: "strike", target: "everyone", damage: 999 });

  test.each([
    [{ winRate: { max: 0.5 } }, {}, /^The win rate is 100%\. The budget is at most 50%\.$/],
    [{ winRate: { min: 0.5 } }, lethal, /^The win rate is 0%\. The budget is at least 50%\.$/],
    [{ duration: { min: 30, max: 60 } }, {}, /^The time to kill is [\d.]+ s\. The budget is 30 s to 60 s\.$/],
    [{ duration: { max: 1 } }, {}, /The budget is at most 1 s/],
    [{ duration: { max: 60 } }, lethal, /no fight was won/],
    [{ bytesPerSecond: 200 }, {}, /^The traffic is [\d,]+ B\/s\. The budget is at most 200 B\/s\.$/],
  ])("%j can be broken", async (budget, boss, message) => {
    const { flags } = tinyPack({ ...boss, budgets: [{ players: 1, ...budget }] });
    const failure = await onlyFailure(await check(...flags));
    expect(failure).toMatchObject({ kind: "budget", message: expect.stringMatching(message) });
  });

  test("add their party to the fights, unless a flag rules it out", async () => {
    const { where } = tinyPack({ budgets: [{ players: 2, skill: "expert", latency: 50, winRate: { min: 1 } }] });
    const budgetsOf = async (...more: string[]) => (await check(...where, "--seeds", "1", ...more)).bosses[0]?.budgets;
    expect(await budgetsOf("--players", "2")).toMatchObject([{ status: "kept", measured: 1, latencyMs: 50 }]);
    expect(await budgetsOf("--players", "2", "--latencies", "0")).toMatchObject([{ status: "not judged" }]);
  });

  test.each([
    [{}, "A budget needs"],
    [{ winRate: {} }, "Give a `min`"],
    [{ winRate: { min: 50 } }, "winRate.min"],
    [{ duration: { min: 9, max: 3 } }, "cannot be more than"],
  ])("%j is refused", async (budget, message) => {
    await expect(check(...tinyPack({ budgets: [budget] }).flags)).rejects.toThrow(message);
  });
});
