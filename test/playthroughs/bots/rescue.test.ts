import { describe, expect, it } from "vitest";
import { type FightSetup, lost } from "../../support/fight.ts";
import { type PilotedFight, startPilotedFight } from "./piloted-fight.ts";

const core = { health: 1e6 };
const REVIVE_TICKS = 75;

/** The bot in seat 1 has got this far with reviving seat 2. */
function revivingUpTo(share: number, setup: FightSetup) {
  const fight = startPilotedFight({ core, party: [{}, { x: 60 }], ...setup }, "competent", [1]);
  fight.kill(fight.ship(2));
  fight.until(() => fight.ship(2).reviveProgressTicks >= share * REVIVE_TICKS);
  return fight;
}

function expectUnbroken(fight: PilotedFight) {
  const ticksToGo = REVIVE_TICKS - fight.ship(2).reviveProgressTicks;
  expect(fight.until(() => fight.ship(2).alive)).toBe(ticksToGo);
}

describe("a bot finishes a revival", () => {
  it("before it leaves a blast that gives it time for both", () => {
    const fight = revivingUpTo(0.6, {
      abilities: { blast: { pattern: "zone", telegraph: 4, radius: 600, damage: 10 } },
    });
    fight.cast("blast");
    expectUnbroken(fight);
    fight.seconds(4);
    expect(lost(fight.ship())).toBe(0);
  });

  it("before it goes to a tower that can wait", () => {
    const tower = { pattern: "zone", on: "self", advice: "stand", needs: 1, telegraph: 5, radius: 300, damage: 10 };
    const fight = revivingUpTo(0.6, { abilities: { tower } });
    fight.cast("tower");
    expectUnbroken(fight);
    fight.until(() => fight.ship().y < -300, 3);
  });

  it("though an earlier seat goes down elsewhere", () => {
    const fight = startPilotedFight({ core, party: [{ x: 900 }, { x: 60 }, {}] }, "competent", [3]);
    fight.kill(fight.ship(2));
    fight.seconds(1);
    fight.kill(fight.ship(1));
    expectUnbroken(fight);
  });

  it("at the price of a hit in its last moments, unless it is badly hurt", () => {
    const [whole, hurt] = [0, 900].map((damage) => {
      const blast = { pattern: "zone", telegraph: 1.8, radius: 480, damage: 10 };
      const fight = revivingUpTo(0.8, { abilities: { blast } });
      fight.hit(fight.ship(), damage);
      fight.cast("blast");
      fight.seconds(0.5);
      const isRevived = fight.ship(2).alive;
      fight.seconds(1.5);
      return { isRevived, lost: lost(fight.ship()) - damage };
    });
    expect(whole).toEqual({ isRevived: true, lost: 10 });
    expect(hurt?.lost).toBe(0);
  });
});
