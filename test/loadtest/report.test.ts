import { PassThrough } from "node:stream";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { emptyStats } from "../../loadtest/bots/stats.ts";
import { Sampler } from "../../loadtest/metrics/sampler.ts";
import { htmlReport } from "../../loadtest/report/html.ts";
import { buildReport } from "../../loadtest/report/report.ts";
import { Progress, textReport } from "../../loadtest/report/terminal.ts";
import { loadtestCommand } from "../../src/cli/commands/loadtest.ts";
import { configOf, type LoadtestFlags } from "../../src/cli/flags/loadtest.ts";
import { serverSample, workerStats } from "./samples.ts";

function reportOf(sampler: Sampler, flags: Partial<LoadtestFlags> = {}, metricsProblem?: string) {
  const config = configOf({ ...loadtestCommand().opts<LoadtestFlags>(), ...flags }, "http://127.0.0.1:1");
  return buildReport(config, sampler, {
    startedAt: "now",
    interrupted: false,
    stoppedBy: undefined,
    capacity: undefined,
    metricsProblem,
  });
}

/** Ten seconds of ramp at a high cost, then 80 s of two workers with five rooms each, leaking 1 MB a second. */
function soak(busyShare = 0.5) {
  const sampler = new Sampler(() => {});
  for (let second = 1; second <= 90; second++) {
    const { counts, timings } = emptyStats();
    const worker = (ackMs: number[], busy: number) =>
      workerStats(5, {
        busyShare: busy,
        timings: { ...timings, ackMs },
        counts: { ...counts, botSeconds: 20, bytesReceived: 60_000, roomSeconds: 5, fightingSeconds: 4.5 },
      });
    const server = serverSample(10, second <= 10 ? { cpuSeconds: 1 } : { memoryMb: 100 + second });
    sampler.record(second, second <= 10, [worker(Array(49).fill(50), 0.1), worker([400], busyShare)], server);
  }
  return sampler;
}

describe("a load test's report", () => {
  it("merges workers, and leaves the ramp out of the server's figures", () => {
    const report = reportOf(soak());
    expect(report).toMatchObject({
      passed: true,
      warnings: [],
      peakRooms: 10,
      bytesPerClientSecond: 3000,
      fightingShare: 0.9,
    });
    expect(report.timings.ackMs).toEqual({
      count: 4500,
      p50: expect.closeTo(50, 0),
      p99: expect.closeTo(400, 0),
      max: expect.closeTo(400, 0),
    });
    expect(report.server).toMatchObject({
      cpuPerRoomMs: expect.closeTo(5),
      memoryGrowthMbPerMinute: expect.closeTo(60),
    });
  });

  it.each([
    ["maxAckMs", 401, 399],
    ["maxClientBytes", 3000, 2999],
    ["minFighting", 90, 91],
    ["maxLoopDelayMs", 2, 1.9],
    ["minSteps", 30, 30.1],
    ["maxRoomCpuMs", 5.1, 4.9],
    ["maxMemoryGrowth", 61, 59],
  ])("passes %s at %d and fails it at %d", (name, loose, tight) => {
    expect([loose, tight].map((limit) => reportOf(soak(), { [name]: limit }).passed)).toEqual([true, false]);
  });

  it("fails a threshold that it could not measure, and says what is missing", () => {
    const report = reportOf(new Sampler(() => {}), { minSteps: 1 }, "It was not there.");
    expect(textReport(report)).toMatch(
      /not measured +FAILED\n\nwarning: The server's figures are missing. It was not there./,
    );
  });

  it("says when one worker was saturated", () => {
    expect(reportOf(soak(0.95)).warnings).toEqual([expect.stringContaining("generator itself was saturated 100%")]);
  });

  it("counts every error, keeps a bounded number of messages, and shows them as text", () => {
    const sampler = soak();
    for (let id = 0; id < 500; id++) sampler.countError(3, { kind: "join", message: `<b>\u001b[2J${id % 250}` });
    const report = reportOf(sampler, { maxErrors: 499 });
    expect(report.errors).toHaveLength(51);
    expect(report.checks).toEqual([{ name: "maxErrors", limit: 499, value: 500, passed: false }]);
    expect(textReport(report)).not.toContain("\u001b");
    const { document } = parseHTML(htmlReport(report));
    expect(document.querySelectorAll("b, script")).toHaveLength(0);
    expect(document.querySelector("main")?.textContent).toContain("<b>");
    expect(document.querySelectorAll("figure")).toHaveLength(16);
  });
});

it.each([true, false])("redraws its progress only on a terminal (%s)", (isTTY) => {
  const stream = Object.assign(new PassThrough(), { isTTY, columns: 100, rows: 30 });
  const progress = new Progress(stream, true);
  for (const sample of soak().samples.slice(0, 25)) progress.sample(sample);
  const written = String(stream.read());
  expect(written.includes("\u001b[")).toBe(isTTY);
  expect(written.match(/\d+ s: 10 rooms, 40 bots/g)).toHaveLength(isTTY ? 25 : 2);
});
