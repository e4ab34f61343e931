import { pino } from "pino";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { RateLimits } from "../../src/rooms/joining/rate-limits.ts";
import { throttledConsole } from "../../src/server/log.ts";

// These last a minute. test/cluster/clock-steps.test.ts has the shorter ones, in a real process.
describe.each([-5, 5])("when the wall clock steps by %d hours", (hours) => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "performance", "Date"] }));
  afterEach(() => void vi.useRealTimers());
  const step = () => vi.setSystemTime(Date.now() + hours * 3_600_000);

  it("a rate limit lasts its minute", async () => {
    const limits = new RateLimits({ joinsPerMinute: 1, roomsPerMinute: 1, wrongCodesPerMinute: 1 });
    await limits.spend("joinsPerMinute", ["ada"]);
    step();
    vi.advanceTimersByTime(59_999);
    await expect(limits.spend("joinsPerMinute", ["ada"])).rejects.toMatchObject({ code: 429 });
    vi.advanceTimersByTime(1);
    await limits.spend("joinsPerMinute", ["ada"]);
  });

  it("Colyseus's log lines are held back for their minute", () => {
    const lines: string[] = [];
    const { warn } = throttledConsole(pino({}, { write: (line) => lines.push(line) }));
    for (let count = 0; count < 10; count++) warn("early");
    step();
    vi.advanceTimersByTime(59_999);
    warn("held back");
    expect(lines).toHaveLength(10);
    vi.advanceTimersByTime(1);
    warn("late");
    expect(lines.at(-1)).toContain("late");
  });
});
