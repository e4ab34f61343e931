import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { type Rarity, rollEliteAffixes, WORLD_ELITE_AFFIX_POOL } from "../../../src/sim/index.ts";
import { compileTestPack, startFight } from "../../support/fight.ts";

const POOL = [
  "burning_aura",
  "volatile",
  "regenerating",
  "reflective_burst",
  "phasing",
  "summoner",
  "hardened",
  "gravity_well",
];

function roll(rarity: Rarity, archetype?: string, pool = POOL, times = 20_000) {
  const rng = seedrandom.alea(`${rarity} ${archetype}`);
  return Array.from({ length: times }, () => rollEliteAffixes(rarity, rng, pool, archetype).map(({ id }) => id));
}

/** Within four standard deviations, so a certainty must hold exactly. */
function expectShare(rolls: string[][], isMatch: (ids: string[]) => boolean, chance: number) {
  const share = rolls.filter(isMatch).length / rolls.length;
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / rolls.length));
}

test("the pool is the eight world affixes", () => {
  expect(WORLD_ELITE_AFFIX_POOL).toEqual(POOL);
});

test.each<[Rarity, number[]]>([
  ["common", [1, 0, 0, 0]],
  ["uncommon", [1, 0, 0, 0]],
  ["rare", [0.3, 0.7, 0, 0]],
  ["epic", [0, 0.5, 0.5, 0]],
  ["legendary", [0, 0, 0.5, 0.5]],
])("%s rolls 0, 1, 2 or 3 different affixes with chances %j", (rarity, chances) => {
  for (const rolls of [roll(rarity), roll(rarity, "orb")]) {
    for (const [count, chance] of chances.entries()) expectShare(rolls, (ids) => ids.length === count, chance);
    expectShare(rolls, (ids) => new Set(ids).size === ids.length, 1);
  }
});

test.each([undefined, "caiman", "constructor"])("the archetype %s draws uniformly", (archetype) => {
  const rolls = roll("legendary", archetype);
  for (const id of POOL) expectShare(rolls, (ids) => ids.includes(id), 2.5 / 8);
  expectShare(rolls, (ids) => ids[0] === "burning_aura" && ids[1] === "gravity_well", 1 / 56);
});

test.each(
  Object.entries({
    charger: "hardened",
    brute: "hardened",
    racer: "phasing",
    mortar: "volatile",
    bombardier: "volatile",
    sniper: "reflective_burst",
    lurker: "reflective_burst",
    gunner: "burning_aura",
    wisp: "summoner",
    field: "regenerating",
    orb: "gravity_well",
  }),
)("a %s weighs %s at 3 against 1", (archetype, favoured) => {
  const rolls = roll("epic", archetype, POOL, 5000);
  for (const id of POOL) expectShare(rolls, (ids) => ids[0] === id, id === favoured ? 0.3 : 0.1);
});

test("the bias holds through later draws, without replacement", () => {
  const missedTwice = (7 / 10) * (6 / 9);
  const favoured = 1 - (missedTwice + missedTwice * (5 / 8)) / 2;
  const rolls = roll("legendary", "charger");
  for (const id of POOL)
    expectShare(rolls, (ids) => ids.includes(id), id === "hardened" ? favoured : (2.5 - favoured) / 7);
});

test("a pool without the favourite is uniform, and a small one caps the count", () => {
  expectShare(roll("epic", "charger", ["a", "b", "c", "d"]), (ids) => ids[0] === "a", 1 / 4);
  expect(roll("legendary", "charger", ["hardened"], 2)).toEqual([["hardened"], ["hardened"]]);
  expect(roll("legendary", undefined, [], 1)).toEqual([[]]);
});

test("a missing rng or an unknown rarity is refused", () => {
  expect(() => rollEliteAffixes("epic", undefined as never)).toThrow("needs an rng");
  expect(() => rollEliteAffixes("mythic" as never, () => 0)).toThrow('Unknown rarity "mythic"');
});

describe("in a fight", () => {
  const enemies = { racer: { health: 10, radius: 4, weight: "ghost", behaviour: "hold" } };
  const affixesOf = (wave: object) =>
    startFight({ enemies, boss: { waves: [wave, wave, wave] } }).adds.map(({ typeId, affixes }) => ({
      typeId,
      ids: affixes.map(({ affix }) => affix.id),
    }));

  test("only leaders roll, and only in an elite pack", () => {
    const pack = { enemy: "dummy_legendary", followers: { enemy: "racer_legendary", count: 2 } };
    const rolled = affixesOf({ ...pack, elite: true });
    expect(rolled).toHaveLength(9);
    for (const { typeId, ids } of rolled) expect(typeId === "dummy_legendary" ? [2, 3] : [0]).toContain(ids.length);
    expect(affixesOf(pack).flatMap(({ ids }) => ids)).toEqual([]);
  });

  test("the archetype comes from the type id, and no boss affix ever rolls", () => {
    const rolls = affixesOf({ enemy: "racer_rare", elite: true, count: 256, at: "random" }).map(({ ids }) => ids);
    expectShare(rolls, (ids) => ids.includes("phasing"), 0.7 * 0.3);
    expect(new Set(rolls.flat())).toEqual(new Set(POOL));
  });

  test.each(["shielded", "shielded_respawn", "gated", "respawn_as", "periodic_invuln", "armored"])(
    "content cannot put %s in the pool",
    (id) => {
      expect(() => compileTestPack({ rules: { eliteAffixes: [id] } })).toThrow("never roll on elites");
    },
  );
});
