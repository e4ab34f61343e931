import { describe, expect, it } from "vitest";
import { SECONDS_PER_TICK } from "../../src/motion/index.ts";
import type { Ability, AffixUse, BulletKind } from "../../src/sim/definitions/combat.ts";
import { countForParty, lookUp } from "../../src/sim/definitions/content.ts";
import type { Boss } from "../../src/sim/definitions/encounter.ts";
import { parseTypeId } from "../../src/sim/enemies/type-id.ts";
import { MAX_SHIPS } from "../../src/sim/limits.ts";
import { BUILT_IN_MECHANICS, RELEASE_1_MECHANICS } from "../../src/sim/mechanics/built-in.ts";
import { startFight } from "../support/fight.ts";
import { ARCHETYPES, content } from "./built-in.ts";

const bosses = [...content.bosses.values()];
const actionsOf = (boss: Boss) =>
  boss.phases.flatMap(({ timeline }) =>
    timeline.list.map(({ params }) => params as { cast?: string; addAffix?: AffixUse }),
  );
const enemiesOf = (boss: Boss) => [...content.enemies.values()].filter(({ id }) => id.startsWith(`${boss.id}.`));
const distinct = <T>(values: T[]) => [...new Set(values)].sort();

/** What a timeline or one of the boss's own enemies casts, and not merely what its file defines. */
const bossAbilities = bosses
  .flatMap((boss) => [
    ...actionsOf(boss).flatMap((action) => action.cast ?? []),
    ...enemiesOf(boss).flatMap(({ abilities }) => abilities),
  ])
  .map((id) => lookUp(content.abilities, id, "ability"));

const bulletOf = ({ params }: Ability) => (params as { bullet?: BulletKind }).bullet;

describe("the six bosses", () => {
  it("together use every boss affix", () => {
    const used = bosses.flatMap((boss) => [
      ...enemiesOf(boss).flatMap(({ affixes }) => affixes),
      ...actionsOf(boss).flatMap((action) => action.addAffix ?? []),
    ]);
    const all = BUILT_IN_MECHANICS.filter((mechanic) => mechanic.kind === "affix" && mechanic.bossOnly);
    expect(bosses).toHaveLength(6);
    expect(distinct(used.map(({ mechanic }) => mechanic.id))).toEqual(distinct(all.map(({ id }) => id)));
  });

  it("together use every ability pattern of release 1", () => {
    const all = RELEASE_1_MECHANICS.filter(({ kind }) => kind === "pattern");
    expect(distinct(bossAbilities.map(({ mechanic }) => mechanic.id))).toEqual(distinct(all.map(({ id }) => id)));
  });

  it("together use every kind of flight", () => {
    const flights = bossAbilities
      .flatMap((ability) => bulletOf(ability) ?? [])
      .map((bullet) => {
        if (bullet.waveAmplitude !== 0) return "waving";
        if (bullet.turn !== 0) return "curving";
        if (bullet.finalSpeed < 0) return "returning";
        return ["slowing", "straight", "accelerating"][Math.sign(bullet.acceleration) + 1];
      });
    expect(distinct(flights)).toEqual(["accelerating", "curving", "returning", "slowing", "straight", "waving"]);
  });

  it("include pillars, pads, several bodies and a shrinking arena", () => {
    expect(distinct(bosses.flatMap(({ fixtures }) => fixtures.map(({ kind }) => kind)))).toEqual(["pad", "pillar"]);
    expect(distinct(bosses.map(({ arena }) => arena.kind))).toEqual(["sealed", "shrinking"]);
    expect(bosses.some(({ bodies }) => bodies.length > 1)).toBe(true);
  });

  it.each(bosses)("$id opens on screen, brings elite packs, and says how to draw it", (boss) => {
    const { world } = startFight({ party: [{ ship: "lancer" }], options: { content, boss: boss.id } });
    for (const { x, y } of world.enemies.filter(({ bossBody }) => bossBody)) expect(Math.hypot(x, y)).toBeLessThan(500);
    expect(boss.waves.some(({ spawn }) => spawn.elite && spawn.followers)).toBe(true);
    const color = expect.stringMatching(/^#[0-9a-f]{6}$/);
    expect(boss.meta).toEqual({ color, blurb: expect.any(String) });
    for (const { meta } of enemiesOf(boss)) expect(meta).toEqual({ color, shape: expect.any(String) });
  });

  it("never ask for more ships than the party has", () => {
    const zones = bossAbilities.filter(({ mechanic }) => mechanic.id === "zone");
    for (const { id, params } of zones) {
      const { count, needs } = params as Record<"count" | "needs", { base: number; perPlayer: number }>;
      for (let size = 1; size <= MAX_SHIPS; size++) {
        expect(countForParty(count, size) * countForParty(needs, size), id).toBeLessThanOrEqual(size);
      }
    }
  });
});

describe("telegraphs", () => {
  const ships = [...content.ships.values()];
  const speed = Math.min(...ships.map((ship) => ship.speed));
  const shipRadius = Math.max(...ships.map(({ radius }) => radius));
  /** 150 ms of latency, 250 ms to react, and what is lost in getting up to speed. */
  const lostSeconds = 0.15 + 0.25 + Math.max(...ships.map((ship) => ship.speed / ship.acceleration / 2));

  /** From the worst spot in the marked area to its nearest edge. Undefined for what is not meant to be left. */
  function wayOut(ability: Ability): number | undefined {
    const p = ability.params as Record<"radius" | "innerRadius" | "arc" | "width", number> & Record<string, unknown>;
    const outOfCone = (reach: number) => (reach * Math.sin(p.arc / 2)) / (1 + Math.sin(p.arc / 2));
    const bullet = bulletOf(ability);
    if (ability.mechanic.id === "beam") return p.width / 2 + shipRadius;
    if (ability.mechanic.id === "cone" && bullet) return outOfCone(bullet.speed * bullet.lifeTicks * SECONDS_PER_TICK);
    if (ability.mechanic.id === "lunge") {
      const casters = [...content.enemies.values()].filter(({ abilities }) => abilities.includes(ability.id));
      return Math.max(...casters.map(({ radius }) => radius)) + shipRadius;
    }
    if (ability.mechanic.id !== "zone" || p.penalty || (p.follow && p.on === "target")) return undefined;
    // A ring may reach the wall, so only its hole counts.
    const byShape = { circle: p.radius, ring: p.radius - p.innerRadius, cone: outOfCone(p.radius), line: p.width / 2 };
    return byShape[p.shape as keyof typeof byShape];
  }

  it("all leave the slowest ship time to get out at 150 ms, without a dash", () => {
    const hostile = distinct([...content.enemies.values()].flatMap(({ abilities }) => abilities)).map((id) =>
      lookUp(content.abilities, id, "ability"),
    );
    const marked = [...hostile, ...bossAbilities].filter((ability) => wayOut(ability) !== undefined);
    const tooQuick = marked.filter((ability) => {
      return (ability.telegraphTicks * SECONDS_PER_TICK - lostSeconds) * speed < (wayOut(ability) ?? 0);
    });
    expect(marked.length).toBeGreaterThan(10);
    expect(distinct(tooQuick.map(({ id }) => id))).toEqual([]);
  });
});

describe("runs", () => {
  const levelsOf = (mode: string) => lookUp(content.runs, mode, "mode").levels;

  it.each([
    ["boss", "boss"],
    ["normal", "normal normal mini_boss hard boss"],
    ["challenge", "normal normal mini_boss normal normal mini_boss hard hard mini_boss boss"],
  ])("%s goes: %s", (mode, kinds) => {
    expect(levelsOf(mode).map(({ kind }) => kind)).toEqual(kinds.split(" "));
  });

  it.each(["normal", "challenge"])("%s gets harder with depth, and sends every archetype and rarity", (mode) => {
    const damage = levelsOf(mode).map((level) => level.damage);
    expect(damage).toEqual(damage.toSorted((a, b) => a - b));
    expect(damage.at(-1)).toBeGreaterThan(damage[0] ?? 0);
    const types = levelsOf(mode).flatMap(({ waves }) => waves.flatMap(({ spawn }) => spawn.enemy.map(parseTypeId)));
    expect(distinct(types.map(({ kindId }) => kindId))).toEqual(distinct(ARCHETYPES));
    expect(distinct(types.map(({ rarity }) => rarity))).toEqual(["common", "epic", "legendary", "rare", "uncommon"]);
  });
});
