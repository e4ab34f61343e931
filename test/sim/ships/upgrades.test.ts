import { expect, test } from "vitest";
import type { StagedFight, StageOptions } from "../../../src/testing/index.ts";
import { found } from "../../support/fight.ts";
import { play } from "../script/play.ts";

function playRun(upgrades: string, options: StageOptions = {}, level = "") {
  const yaml = `
rules: { victoryPause: 3 }
ships: { smith: { weapon: gun, upgrades: [anvil] } }
statuses:
  edge: { duration: run, maxStacks: 2, damageDealt: 1.5 }
  anvil: { duration: run, triggers: [{ when: applied, do: [{ award: forged }] }] }
  fire: { duration: run, group: element, exclusive: true }
  ice: { duration: run, group: element, exclusive: true }
runs:
  boss:
    upgrades: { ${upgrades} }
    levels: [{ kind: boss, ${level} }, { kind: boss }, { kind: boss }, { kind: boss }]`;
  return play(yaml, options);
}

const win = (fight: StagedFight) => {
  fight.control.win();
  fight.step();
};
const levelOf = (fight: StagedFight) => fight.scene().level.number;
const secondsToNextLevel = (fight: StagedFight) => {
  const [number, from] = [levelOf(fight), fight.seconds];
  fight.until(() => levelOf(fight) > number);
  return Math.round(fight.seconds - from);
};

test("a choice is in force from the next level on, stacks up to its limit, and reaches the result", async () => {
  const fight = await playRun("from: [edge]");
  const offers = [];
  for (let level = 0; level < 3; level++) {
    win(fight);
    offers.push(fight.offer());
    if (fight.offer().length > 0) fight.chooseUpgrade(1, "edge");
    secondsToNextLevel(fight);
  }
  fight.hit(fight.boss, 100);
  expect([offers, fight.boss.hp, fight.result().players[0]?.upgrades]).toEqual([
    [["edge"], ["edge"], []],
    800,
    ["edge", "edge"],
  ]);
});

test("an offer has as many as it may, of the run's and the ship's own, and follows from the seed", async () => {
  const offerFor = async (seed: string, ship: string) => {
    const fight = await playRun("from: [edge, fire, ice], choices: 2", { seed, party: [{ ship }] });
    win(fight);
    expect(fight.scene().ships[0]?.offer?.map(({ id }) => id)).toEqual(fight.offer());
    return fight.offer();
  };
  const all = async (ship: string) => Promise.all([..."abcdefgh"].map((seed) => offerFor(seed, ship)));
  const [ofSmith, ofScout] = [await all("smith"), await all("scout")];
  expect(new Set(ofSmith.map((offer) => new Set(offer).size))).toEqual(new Set([2]));
  expect([new Set(ofSmith.flat()).size, ofScout.flat().includes("anvil")]).toEqual([4, false]);
  expect(await all("smith")).toEqual(ofSmith);
});

test("one that would put out another is not offered", async () => {
  const fight = await playRun("from: [fire, ice, edge]");
  win(fight);
  fight.chooseUpgrade(1, "fire");
  secondsToNextLevel(fight);
  win(fight);
  expect(fight.offer()).toEqual(["edge"]);
});

test.each([
  { choosers: [1, 2], afterSeconds: 0, pause: 3 },
  { choosers: [1, 2], afterSeconds: 6, pause: 7 },
  { choosers: [1], afterSeconds: 0, pause: 10 },
])(
  "when $choosers choose after $afterSeconds s, the pause lasts $pause s and both have one",
  async ({ choosers, afterSeconds, pause }) => {
    const fight = await playRun("from: [fire, ice], within: 10", { party: 2 });
    win(fight);
    const [first] = fight.offer(2);
    fight.advance(afterSeconds);
    for (const seat of choosers) fight.chooseUpgrade(seat, found(fight.offer(seat)[0]));
    expect(afterSeconds + secondsToNextLevel(fight)).toBe(pause);
    expect(fight.stacks(fight.ship(2), found(first))).toBe(1);
  },
);

test("nobody waits for a player who has left, and coming back draws no new offer", async () => {
  const fight = await playRun("from: [edge, fire, ice], choices: 1", { party: 2 });
  win(fight);
  const offer = fight.offer(2);
  fight.leave(2);
  fight.join(2);
  expect(fight.offer(2)).toEqual(offer);
  fight.leave(2);
  fight.chooseUpgrade(1, found(fight.offer(1)[0]));
  expect(secondsToNextLevel(fight)).toBe(3);
  fight.join(2);
  expect(fight.stacks(fight.ship(2), found(offer[0]))).toBe(1);
});

test("a player who comes during the pause has an offer too, but not a second one", async () => {
  const fight = await playRun("from: [edge]", { party: 2 });
  fight.leave(2);
  win(fight);
  fight.join(2);
  fight.chooseUpgrade(2, "edge");
  fight.leave(2);
  fight.join(2);
  expect([fight.offer(2), fight.result().players[1]?.upgrades]).toEqual([[], ["edge"]]);
});

test("what is not on offer, or is chosen twice, is declined", async () => {
  const fight = await playRun("from: [edge]");
  expect(() => fight.chooseUpgrade(1, "edge")).toThrow("You have no upgrade to choose now.");
  win(fight);
  expect(() => fight.chooseUpgrade(1, "fire")).toThrow("That is not on offer. Choose from: edge.");
  fight.chooseUpgrade(1, "edge");
  expect(() => fight.chooseUpgrade(1, "edge")).toThrow("You have no upgrade to choose now.");
});

test("a level can have its own offer or none, and the last has none", async () => {
  const offers = [];
  for (const level of ["upgrades: none", "upgrades: { from: [ice] }"]) {
    const fight = await playRun("from: [edge]", {}, level);
    win(fight);
    offers.push(fight.offer());
  }
  const fight = await play(
    "{ statuses: { edge: { duration: run } }, runs: { boss: { upgrades: { from: [edge] }, levels: [{ kind: boss }] } } }",
  );
  win(fight);
  expect([...offers, fight.offer()]).toEqual([[], ["ice"], []]);
});

test("a loadout's are there from the start, and are applied once for the whole run", async () => {
  const fight = await playRun("from: []", { party: [{ loadout: { upgrades: ["anvil", "edge", "edge"] } }] });
  fight.step();
  expect(fight.stacks(fight.ship(), "edge")).toBe(2);
  win(fight);
  secondsToNextLevel(fight);
  fight.step();
  const upgrades = ["anvil", "edge", "edge"];
  expect(fight.result()).toMatchObject({ awards: { forged: 1 }, players: [{ upgrades, loadout: { upgrades } }] });
});

test("they belong to the player, and not to the seat", async () => {
  const fight = await playRun("from: []", { party: [{}, { loadout: { upgrades: ["edge"] } }] });
  fight.leave(2);
  fight.join(2, "scout", "Newcomer");
  fight.join(3, "scout", "Player 2");
  expect([2, 3].map((seat) => fight.stacks(fight.ship(seat), "edge"))).toEqual([0, 1]);
});

test("bots choose theirs at once", async () => {
  const fight = await playRun("from: [edge, fire]", { party: [{ bot: "competent" }] });
  win(fight);
  expect([secondsToNextLevel(fight), fight.result().players[0]?.upgrades?.length]).toEqual([3, 1]);
});

test("one can raise a ship's hull and a meter's `max`, through every later level", async () => {
  const fight = await play(
    `
ships: { mage: { weapon: gun, hull: 100, meters: { mana: { max: 100 + 50 * self.stacks.vigour, start: 80, shown: true } } } }
statuses: { vigour: { duration: run, maxStacks: 2, hull: 1.25 } }
runs: { boss: { upgrades: { from: [vigour], within: 1 }, levels: [{ kind: boss }, { kind: boss }, { kind: boss }, { kind: boss }] } }`,
    { party: [{ ship: "mage" }] },
  );
  const seen = [1, 2, 3].map(() => {
    win(fight);
    secondsToNextLevel(fight);
    const { ships, meters = [] } = fight.scene();
    return [ships[0]?.hull, ships[0]?.maxHull, meters[0]?.value, meters[0]?.max];
  });
  expect(seen).toEqual([
    [125, 125, 80, 150],
    [150, 150, 80, 200],
    [150, 150, 80, 200],
  ]);

  fight.control.setHealth(fight.ship(), 75);
  fight.control.removeStatus(fight.ship(), "vigour", 1);
  expect(fight.ship()).toMatchObject({ hp: 62.5, maxHp: 125 });
});
