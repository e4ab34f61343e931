import { describe, expect, it } from "vitest";
import { findGaps } from "../../fuzz/coverage.ts";
import { judge, MEGABYTE, type Observations, type Round } from "../../fuzz/verdict.ts";
import { MESSAGE_HANDLERS } from "../../src/rooms/party/messages.ts";

const COUNTS = { rooms: 1, "rooms in memory": 1, worlds: 1, sockets: 2 };
const BYTES = { heap: 70 * MEGABYTE, external: 11 * MEGABYTE, rss: 350 * MEGABYTE };
const stretch = (steps: number) => ({ steps, ms: 30_000, longestGapMs: 80 });

/** Ten sound rounds of 100,000, but for these changes. */
function run(change: (round: number) => Partial<Round> = () => ({}), rest: Partial<Observations> = {}) {
  const rounds = Array.from({ length: 10 }, (_, round) => ({
    ...{ read: (round + 1) * 100_000, stretch: stretch(900), cpuMs: 0, counts: COUNTS, bytes: BYTES },
    ...change(round),
  }));
  const seen = { tally: {}, cases: 1, faults: [], gaps: [], start: COUNTS, quiet: stretch(900), rounds, ...rest };
  return Object.fromEntries(Object.entries(judge(seen)).filter(([, lines]) => lines.length > 0));
}

describe("the verdict of a fuzz run", () => {
  it("finds nothing in a sound run, however much its warm-up takes", () => {
    expect(run()).toEqual({});
    expect(run((round) => ({ bytes: { ...BYTES, heap: Math.min(round, 3) * 20 * MEGABYTE } }))).toEqual({});
  });

  it("fails for a fault, and for what was not covered", () => {
    expect(run(undefined, { faults: ["a"], gaps: ["b"] })).toEqual({ Faults: ["a"], "Not covered": ["b"] });
  });

  it("fails a fight that lost three steps in a hundred, unless it was not measured", () => {
    const slow = (round: number) => ({ stretch: stretch(round === 4 ? 630 : 900) });
    expect(run(slow)).toEqual({ Pace: [expect.stringContaining("0.970")] });
    expect(run(slow, { quiet: undefined })).toEqual({});
  });

  it.each(Object.keys(COUNTS))("fails for one of the %s that is left over", (kind) => {
    const counts = { ...COUNTS, [kind]: COUNTS[kind as keyof typeof COUNTS] + 1 };
    expect(run(() => ({ counts }))).toEqual({ Leaks: [expect.stringMatching(`^${kind}: `)] });
  });

  it.each([
    ["heap", 8],
    ["external", 8],
    ["rss", 100],
  ] as const)("fails when %s keeps %i bytes of each frame", (kind, bytes) => {
    const leaky = (round: number) => ({ bytes: { ...BYTES, [kind]: BYTES[kind] + round * 100_000 * bytes } });
    expect(run(leaky)).toEqual({ Memory: [expect.stringMatching(`^${kind} grew`)] });
  });
});

it("asks for each of the server's messages and routes to be both accepted and refused", () => {
  const tally = { "send: ready": { accepted: 1, refused: 1 }, "request: ready": { accepted: 0, refused: 9 } };
  const gaps = findGaps(tally, { routes: ["/new"], hasTickets: true });
  expect(gaps.filter((gap) => /^(send|request): ready/.test(gap))).toEqual(["request: ready was never accepted"]);
  expect(gaps.filter((gap) => /^send: .* accepted/.test(gap))).toHaveLength(Object.keys(MESSAGE_HANDLERS).length - 1);
  expect(gaps).toEqual(
    expect.arrayContaining([
      "route: /new was never refused",
      "input: ally was never accepted",
      "admin: POST /api/rooms/{id}/signals was never accepted",
    ]),
  );
});
