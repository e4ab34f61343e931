import { describe, expect, it } from "vitest";
import type { Scene } from "../../src/client/index.ts";
import { changesBetween } from "../../web/changes/index.ts";
import { wardenScenes } from "./scenes.ts";

const scenes = await wardenScenes(20);

function changesEvery(patches: number) {
  const shown = scenes.filter((_, index) => index % patches === 0);
  return shown.slice(1).flatMap((scene, index) => changesBetween(shown[index] as Scene, scene));
}

describe("changesBetween", () => {
  it("finds nothing between a scene and itself", () => {
    expect(scenes.flatMap((scene) => changesBetween(scene, scene))).toEqual([]);
  });

  it("accounts for all the health that the boss lost", () => {
    const hpOf = (scene?: Scene) => scene?.enemies.find(({ isBoss }) => isBoss)?.hp ?? 0;
    const hurts = changesEvery(1).flatMap((change) =>
      change.type === "enemyHurt" && change.enemy.isBoss ? change.amount : [],
    );
    expect(hurts.length).toBeGreaterThan(10);
    expect(hurts.reduce((sum, amount) => sum + amount)).toBe(hpOf(scenes[0]) - hpOf(scenes.at(-1)));
  });

  it.each([1, 4])("lands each of the boss's zones once, with a frame every %i patches", (patches) => {
    const isBarrage = ({ mechanic }: Scene["zones"][number]) => mechanic.id === "warden.barrage";
    const due = scenes.flatMap(({ zones, tick }) =>
      zones.filter((zone) => isBarrage(zone) && tick + zone.ticksToLand < 590),
    );
    const landed = changesEvery(patches).flatMap((change) =>
      change.type === "zoneLanded" && isBarrage(change.zone) ? change.zone.id : [],
    );
    expect(due.length).toBeGreaterThan(0);
    expect(landed).toEqual(expect.arrayContaining(due.map(({ id }) => id)));
    expect(new Set(landed).size).toBe(landed.length);
  });

  it("does not land a zone that was called off", () => {
    const warned = scenes.find(({ zones }) => zones.some(({ ticksToLand }) => ticksToLand > 10)) as Scene;
    const early = { ...warned, zones: warned.zones.filter(({ ticksToLand }) => ticksToLand > 10) };
    expect(changesBetween(early, { ...early, tick: early.tick + 2, zones: [] })).toEqual([]);
  });

  it("shows a hit on a shield, even as a status ends", () => {
    const scene = scenes[0] ?? expect.unreachable();
    const ship = scene.ships[0] ?? expect.unreachable();
    const status = { kind: scene.kinds.statuses[0] ?? expect.unreachable(), stacks: 1, ticksLeft: 1 };
    const before = { ...scene, ships: [{ ...ship, statuses: [status] }] };
    const after = { ...scene, ships: [{ ...ship, shield: ship.shield - 7 }] };
    expect(changesBetween(before, after)).toMatchObject([{ type: "shipHurt", amount: 7 }]);
  });

  it("sees only the flying bot use abilities", () => {
    const users = changesEvery(1).flatMap((change) => (change.type === "abilityUsed" ? change.ship.id : []));
    expect(new Set(users)).toEqual(new Set([1]));
  });
});

it("a body that changes side has neither gone nor come", () => {
  const before = scenes[0] as Scene;
  expect(before.enemies).not.toEqual([]);
  expect(changesBetween(before, { ...before, enemies: [], allies: before.enemies })).toEqual([]);
});
