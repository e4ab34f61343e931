import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

async function served() {
  const fight = await stage("conjurer", { party: [{ ship: "bulwark", x: 0, y: 0 }] });
  const ball = fight.until(() => fight.bodies("ball")[0]);
  fight.advance(1.2);
  return { fight, ball };
}

test("the ball, shot back, breaks her ward and her copies", async () => {
  const { fight, ball } = await served();
  fight.hit(ball, 1);
  fight.until(() => fight.phase === "exposed", 3);
  fight.hit(fight.boss, 50);
  expect([fight.damageTo(fight.boss), fight.bodies("copy"), fight.events("started", { id: "shards" })]).toEqual([
    150,
    [],
    [],
  ]);
});

test("shots at her do nothing, a copy bursts, and a ball that is let through hurts", async () => {
  const { fight, ball } = await served();
  fight.hit(fight.boss, 50);
  for (const copy of fight.bodies("copy").slice(0, 1)) fight.hit(copy, 1);
  fight.until(() => !ball.alive);
  expect([fight.damageTo(fight.boss), fight.damageTo(fight.ship(), "ball"), fight.phase]).toEqual([0, 60, "hiding"]);
  expect(fight.events("started", { id: "shards" })).toHaveLength(1);
});
