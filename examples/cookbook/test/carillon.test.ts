import { expect, test } from "vitest";
import { stage } from "./cookbook.ts";

async function listen() {
  const fight = await stage("carillon", { party: [{ ship: "bulwark", x: 500, y: 500 }] });
  fight.until(() => fight.phase === "answering");
  const tune = fight.events("started", { id: "chime" }).flatMap(({ target }) => target ?? []);
  const ring = (bell: { x: number; y: number }) => {
    fight.place(fight.ship(), { x: bell.x + 70, y: bell.y });
    fight.press(1, "use");
    fight.advance(0.2);
  };
  return { fight, tune, ring };
}

test("the bells in order open it, and the next tune is one note longer", async () => {
  const { fight, tune, ring } = await listen();
  expect(tune).toHaveLength(2);
  for (const bell of tune) ring(bell);
  fight.hit(fight.boss, 100);
  expect([fight.phase, fight.damageTo(fight.boss), fight.damageTo(fight.ship(), "carillon")]).toEqual([
    "ringing",
    100,
    0,
  ]);
  fight.until(() => fight.phase === "answering");
  expect(
    fight
      .events("started", { id: "chime" })
      .slice(2, 4)
      .map(({ target }) => target),
  ).toEqual(tune);
  expect(fight.events("started", { id: "chime" })).toHaveLength(5);
});

test.each(["a wrong bell", "silence"])("%s hurts, and it stays shut", async (mistake) => {
  const { fight, tune, ring } = await listen();
  if (mistake === "silence") fight.advance(6.2);
  else for (const bell of tune.slice(1)) ring(bell);
  fight.hit(fight.boss, 100);
  expect([fight.phase, fight.damageTo(fight.boss), fight.damageTo(fight.ship(), "carillon")]).toEqual([
    "playing",
    0,
    45,
  ]);
});
