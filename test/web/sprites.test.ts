import { afterAll, describe, expect, it } from "vitest";
import { type EnemyView, type Scene, type ShipView, sceneAt, zoneContains } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { assetsOf, assetsOfBullet, NO_ASSETS, sceneAsset, setPackAssets } from "../../web/assets/current.ts";
import { soundOf } from "../../web/audio/fight-sounds.ts";
import { changesBetween } from "../../web/changes/index.ts";
import { runChanges } from "../../web/changes/level.ts";
import { Animator } from "../../web/render/sprites/animator.ts";
import { scatterIn } from "../../web/render/sprites/scatter.ts";
import { manifestOf } from "../content/assets/packs.ts";

await loadPhysics();
const content = await loadContent({ folders: ["templates/dungeon"] });
const manifest = manifestOf(content);
setPackAssets({ manifest, images: new Map() });
afterAll(() => setPackAssets(NO_ASSETS));

const party = ["knight", "ranger", "mage", "cleric"].map((ship) => ({ ship, skill: "competent" as const }));
const run = startBotRun({ content, seed: "web", mode: "boss", boss: "gaoler" }, party);
const volleys = new Set<string>();
const scenes = Array.from({ length: 450 }, () => {
  run.advance();
  run.advance();
  for (const [id, { seat }] of run.state.volleys) if (seat === 2) volleys.add(id);
  return sceneAt(run.state, run.state.tick);
});
run.dispose();
const changes = scenes.slice(1).flatMap((scene, at) => changesBetween(scenes[at] as Scene, scene));
const first = scenes[0] as Scene;

describe("a body's animation", () => {
  const knight = { ...(first.ships[0] as ShipView), vx: 0, vy: 0, slots: [], statuses: [] };
  const gaoler = { ...(first.enemies[0] as EnemyView), vx: 0, vy: 0, cast: undefined };
  const swing = first.kinds.mechanics.find(({ id }) => id === "gaoler.ball_swing") ?? expect.unreachable();
  /** Each that it has lasts a second. */
  const having =
    (...names: string[]) =>
    (name: string) =>
      names.includes(name) ? 1 : undefined;
  const all = having("idle", "move", "cast", "attack", "hurt", "die", "stunned");

  it("is idle or moving, and idle where there is no other", () => {
    const names = [all, having("idle")].flatMap((has) =>
      [knight, { ...knight, vx: 90 }].map((body) => new Animator().poseOf(body, has, 0).name),
    );
    expect(names).toEqual(["idle", "move", "idle", "idle"]);
  });

  it("winds up over a telegraph, strikes as it lands, and is not cut short by a hit", () => {
    const animator = new Animator();
    const imp = { ...gaoler, isBoss: false };
    const windingUp = animator.poseOf({ ...imp, cast: { kind: swing, progress: 0.5 } }, all, 5);
    animator.note({ type: "enemyHurt", enemy: imp, amount: 1 }, first, 5.1);
    const after = [5.25, 5.6].map((seconds) => animator.poseOf(imp, all, seconds));
    expect([windingUp, ...after]).toMatchObject([
      { name: "attack", share: 0.225 },
      { name: "attack", share: expect.closeTo(0.7) },
      { name: "idle" },
    ]);
    expect(animator.poseOf({ ...imp, cast: { kind: swing, progress: 0 } }, having("idle", "cast"), 9).name).toBe(
      "cast",
    );
  });

  it("flinches once, unless it is a boss", () => {
    const animator = new Animator();
    animator.note({ type: "shipHurt", ship: knight, amount: 1 }, first, 0);
    animator.note({ type: "enemyHurt", enemy: gaoler, amount: 1 }, first, 0);
    const poses = [
      animator.poseOf(knight, all, 0.5),
      animator.poseOf(knight, all, 1.1),
      animator.poseOf(gaoler, all, 0.5),
    ];
    expect(poses.map(({ name }) => name)).toEqual(["hurt", "idle", "idle"]);
  });

  it("falls once, lies already for someone who comes later, and gets up as it is revived", () => {
    const [animator, down] = [new Animator(), { ...knight, downed: true }];
    animator.note({ type: "shipDowned", ship: down }, first, 0);
    expect(animator.poseOf(down, all, 0.25)).toEqual({ name: "die", share: 0.25 });
    expect(new Animator().poseOf(down, all, 0.25)).toEqual({ name: "die", share: 1 });
    animator.note({ type: "shipRevived", ship: knight }, first, 0.5);
    expect(animator.poseOf(knight, all, 0.5).name).toBe("idle");
  });

  it("is its status's, before all else", () => {
    const kind =
      first.kinds.statuses.find((status) => assetsOf(status).animation === "stunned") ?? expect.unreachable();
    const body = { ...gaoler, statuses: [{ kind, stacks: 1, ticksLeft: 9 }], cast: { kind: swing, progress: 0.5 } };
    expect(new Animator().poseOf(body, all, 0).name).toBe("stunned");
  });

  it("does not turn round as it faces due north", () => {
    const animator = new Animator();
    expect([3, -1.6, -1.5, -1].map((facing) => animator.sideOf(knight, facing))).toEqual([
      Math.PI,
      Math.PI,
      Math.PI,
      0,
    ]);
  });
});

describe("in a real fight", () => {
  it("each of the ranger's volleys is fired once", () => {
    const fired = changes.flatMap((change) =>
      change.type === "volleyFired" && change.bullet.seat === 2 ? change.bullet.volley : [],
    );
    expect(new Set(fired).size).toBe(fired.length);
    expect(fired.length).toBeGreaterThan(0.9 * volleys.size);
    expect(volleys.size).toBeGreaterThan(30);
  });

  it("a shot that the server confirms is neither a hit nor a second shot", () => {
    const scene = scenes.find(({ bullets }) => bullets.some(({ seat }) => seat === 2)) as Scene;
    const predicted = { ...scene, bullets: scene.bullets.map((bullet) => ({ ...bullet, volley: "" })) };
    expect(changesBetween(predicted, scene)).toEqual([]);
  });

  it("swings, shots, hits and the boss's casts have their own sounds, and only the listener is heard to be hurt", () => {
    const heard = (type: string, seat = 1) =>
      changes.flatMap((change) => (change.type === type && soundOf(change, first, seat)[0] ? change : []));
    for (const type of ["shipCast", "volleyFired", "bulletHit", "enemyCast", "zoneLanded", "enemyHurt"])
      expect([type, heard(type).length > 2]).toEqual([type, true]);
    const hurt = new Set(heard("shipHurt").map((change) => "ship" in change && change.ship.id));
    expect([...hurt]).toEqual([1]);
    expect(heard("shipHurt", 7)).toEqual([]);
  });

  it("every bullet in flight has a sprite", () => {
    const kinds = new Set(scenes.flatMap(({ bullets }) => bullets.map(({ kind }) => kind)));
    expect(kinds.size).toBeGreaterThan(3);
    expect([...kinds].filter((kind) => !assetsOfBullet(kind, first.kinds).sprite)).toEqual([]);
  });

  it("the music is the phase's, or else the boss's, and the end is heard once", () => {
    const own = { files: ["phase"], volume: 1, vary: 0 };
    expect(sceneAsset(first, "music")).toEqual(manifest.definitions["boss:gaoler"]?.music ?? expect.unreachable());
    const definitions = { ...manifest.definitions, [`phase:gaoler.${first.boss?.phase}`]: { music: own } };
    setPackAssets({ manifest: { ...manifest, definitions }, images: new Map() });
    expect(sceneAsset(first, "music")).toBe(own);
    const won: Scene = { ...first, phase: "victory" };
    expect(runChanges(first, won).map((change) => soundOf(change, won, 1)[0])).toEqual([manifest.game.sounds?.victory]);
    expect(runChanges(won, won)).toEqual([]);
  });
});

it.each([
  { shape: "circle", reach: 150, span: 0 },
  { shape: "circle", reach: 4000, span: 0 },
  { shape: "ring", reach: 900, span: 800 },
  { shape: "cone", reach: 600, span: 1 },
  { shape: "line", reach: 900, span: 20 },
  { shape: "line", reach: 16_000, span: 3000 },
] as const)("the copies that fill %j are inside it, and bounded", (size) => {
  const area = { ...size, x: 70, y: -30, angle: 2 };
  const spots = scatterIn(area, 40);
  expect(spots.filter((spot) => !zoneContains(area, area, spot))).toEqual([]);
  expect(spots.length).toBeGreaterThan(20);
  expect(spots.length).toBeLessThan(300);
});
