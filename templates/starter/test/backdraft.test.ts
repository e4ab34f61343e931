import { stageFight } from "bossroom/testing";
import { expect, test } from "vitest";

test("backdraft answers a burst of damage with a blast that a ship can leave", async () => {
  const fight = await stageFight({ folders: ["."], boss: "cinder", party: [{ y: -200 }, { y: 600 }] });
  fight.hit(fight.boss, 500);
  fight.advance(2);
  expect(fight.events("damaged", { cause: "backdraft" })).toMatchObject([{ target: { id: 1 }, amount: 25 }]);

  fight.hit(fight.boss, 500);
  fight.hold(1, { moveX: 1 });
  fight.advance(2);
  expect(fight.events("damaged", { cause: "backdraft" })).toHaveLength(1);
});
