import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

/** Plays to the start of the first blast, with every ship whole and 300 or so from the boss. */
async function freeze(party: number) {
  const fight = await stage("hoarfrost", { party });
  const ships = Array.from({ length: party }, (_, index) => fight.ship(index + 1));
  for (const { id } of ships) fight.handToBot(id, "expert");
  fight.until(() => fight.scene().cues.some(({ text }) => text === "The air freezes"));
  for (const [index, ship] of ships.entries()) {
    const angle = (2 * Math.PI * index) / party;
    fight.hold(ship.id, {});
    fight.place(ship, { x: 300 * Math.cos(angle), y: 300 * Math.sin(angle) });
  }
  return { fight, ships, blast: () => fight.until(() => fight.events("started", { id: "whiteout" })[0]) };
}

test("the blast kills a ship in the open, and misses the frozen one and the one behind it", async () => {
  const { fight, ships, blast } = await freeze(3);
  blast();
  const frozen = fight.until(() => ships.find((ship) => fight.stacks(ship, "frozen")));
  const [hidden, exposed] = ships.filter((ship) => ship !== frozen);
  expect(fight.bodies("ice")).toMatchObject([{ x: frozen.x, y: frozen.y }]);
  fight.place(hidden ?? expect.unreachable(), { x: frozen.x * 1.5, y: frozen.y * 1.5 });
  fight.advance(5.1);
  expect(fight.events("damaged", { cause: "whiteout" }).map(({ target }) => target)).toEqual([exposed]);
  expect(fight.events("died", { cause: "whiteout" }).map(({ target }) => target)).toEqual([exposed]);
});

test("a frozen ship can neither fly nor fire until the ice is gone", async () => {
  const { fight, ships, blast } = await freeze(2);
  blast();
  const frozen = fight.until(() => ships.find((ship) => fight.stacks(ship, "frozen")));
  const [{ x, y }, shots] = [frozen, fight.events("dealt", { source: frozen }).length];
  fight.hold(frozen.id, { moveY: 1, fire: true, aimAt: fight.boss });
  fight.advance(5);
  expect([frozen.x, frozen.y, fight.events("dealt", { source: frozen }).length]).toEqual([x, y, shots]);
  fight.advance(1.5);
  expect([fight.bodies("ice"), fight.stacks(frozen, "frozen")]).toEqual([[], 0]);
  expect(frozen.y).toBeGreaterThan(y + 100);
});

test.each([
  { party: 1, frozen: 0, blocks: 1 },
  { party: 4, frozen: 1, blocks: 1 },
  { party: 8, frozen: 3, blocks: 3 },
])("$party bots have $blocks blocks, and all hide in time", async ({ party, frozen, blocks }) => {
  const { fight, ships, blast } = await freeze(party);
  blast();
  expect(ships.filter((ship) => fight.stacks(ship, "frozen"))).toHaveLength(frozen);
  expect(fight.bodies("ice")).toHaveLength(blocks);
  for (const { id } of ships) fight.handToBot(id);
  fight.advance(5.1);
  expect(fight.events("landed", { id: "whiteout" })).not.toEqual([]);
  expect(fight.events("damaged", { cause: "whiteout" })).toEqual([]);
});

test("there is still a block if the marked ship leaves", async () => {
  const { fight, ships, blast } = await freeze(2);
  fight.leave(fight.until(() => ships.find((ship) => fight.stacks(ship, "chilled"))).id);
  blast();
  expect(fight.bodies("ice")).toHaveLength(1);
});
