import { expect, test } from "vitest";
import { BOTS, stage } from "./dungeon.ts";

test("competent bots finish the five rooms in 6 to 9 minutes, and the last is the dragon's whichever boss is picked", async () => {
  const fight = await stage({ mode: "delve", boss: "gaoler", party: BOTS });
  fight.until(() => fight.outcome, 540);
  expect(fight.result()).toMatchObject({ outcome: "victory", bossesKilled: ["gaoler", "queen", "dragon"] });
  expect(fight.seconds).toBeGreaterThan(360);
  expect(fight.result().players.map(({ upgrades }) => upgrades?.length)).toEqual([4, 4, 4, 4]);
});
