import { describe, expect, it, onTestFinished } from "vitest";
import { SECONDS_PER_TICK } from "../../src/motion/index.ts";
import { type BotSeat, startBotRun } from "../../src/run/bot-run.ts";
import type { Run } from "../../src/run/run.ts";
import { bossesKilled, type World } from "../../src/sim/world.ts";
import { content } from "../game/built-in.ts";

const four = (skill: BotSeat["skill"]): BotSeat[] => Array.from({ length: 4 }, () => ({ skill }));

function play(mode: string, boss: string | undefined, party: BotSeat[], watch?: (run: Run) => void) {
  // Two competent bots win about nine challenge runs in ten, so a change to the rules may call for another seed.
  const seed = mode === "challenge" ? "seed-2" : "seed-1";
  const run = startBotRun({ content, seed, mode, boss }, party);
  onTestFinished(() => run.dispose());
  while (!run.simulation.outcome) {
    run.advance();
    watch?.(run);
  }
  const { outcome, tick, skipped }: World = run.simulation.world;
  return { outcome, seconds: tick * SECONDS_PER_TICK, bossesKilled: bossesKilled(run.simulation.world), skipped };
}

describe.each([...content.bosses.keys()])("%s", (boss) => {
  it("falls to four competent bots in one to three minutes", () => {
    const { outcome, seconds } = play("boss", boss, four("competent"));
    expect(outcome).toBe("victory");
    expect(seconds).toBeGreaterThan(60);
    expect(seconds).toBeLessThan(180);
  });

  it("beats four idle ships", () => {
    const { outcome, seconds } = play("boss", boss, four("idle"));
    expect(outcome).toBe("defeat");
    expect(seconds).toBeLessThan(90);
  });

  it("falls to one expert bot", () => {
    expect(play("boss", boss, [{ skill: "expert" }]).outcome).toBe("victory");
  });
});

it.each([
  ["normal", [3, 5]],
  ["challenge", [3, 6, 9, 10]],
])(
  "two competent bots win a %s run, with every invariant holding on every tick",
  (mode, bossLevels) => {
    const pair = ["lancer", "mender"].map((ship): BotSeat => ({ ship, skill: "competent" }));
    const sealedAt = new Set<number | undefined>();
    const { outcome, bossesKilled, skipped } = play(mode, undefined, pair, ({ simulation }) => {
      const violations = simulation.violations();
      if (violations.length > 0) throw new Error(`At tick ${simulation.tick}: ${violations.join("; ")}`);
      if (simulation.world.arena) sealedAt.add(simulation.world.progress?.number);
    });
    expect(outcome).toBe("victory");
    expect([...sealedAt]).toEqual(bossLevels);
    expect(new Set(bossesKilled).size).toBe(bossLevels.length);
    expect(skipped).toEqual({ enemies: 0, bullets: 0, markings: 0 });
  },
  180_000,
);
