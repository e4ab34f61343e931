import * as ui from "../../src/report/index.ts";
import { max, ofMeasured, ratio, scaled } from "../../src/statistics.ts";
import type { Timing } from "../bots/stats.ts";
import type { Sample } from "../metrics/sampler.ts";
import { cpuPerRoomMs } from "../metrics/scraper.ts";
import { THRESHOLDS } from "../metrics/thresholds.ts";
import { type Capacity, MAX_LOOP_DELAY_MS, MIN_STEPS_PER_SECOND } from "../schedules/capacity.ts";
import type { Report } from "./report.ts";
import * as tables from "./tables.ts";

/** More than a chart has pixels for. */
const MAX_POINTS = 1000;
/** From 0, a server that falls behind would look like one that keeps up. */
const STEPS_FLOOR = 29;

type Read = (sample: Sample) => number | undefined;
type Chart = [title: string, yLabel: string, series: Record<string, Read>, limit?: number | undefined, floor?: number];

export function htmlReport(report: Report): string {
  const { capacity, machine, server, timings } = report;
  const draw = (charts: Chart[]): ui.Markup[] => charts.map((chart) => overTime(report, chart));
  const place = `Started ${report.startedAt}, from ${machine.cores} cores of ${machine.cpu} on Node ${machine.node}.`;
  return ui.page(
    { title: "Bossroom load test", subtitle: `${tables.describeLoad(report)} ${place}` },
    ui.notice(report.passed ? "good" : "bad", tables.verdictOf(report)),
    report.warnings.map((warning) => ui.notice("warn", warning)),
    capacity
      ? capacitySection(capacity)
      : ui.stats([
          ["Rooms", report.peakRooms],
          ["Input to ack, p99", ui.formatNumber(timings.ackMs?.p99, "ms")],
          ["Bytes to a client", ui.formatNumber(report.bytesPerClientSecond, "B/s")],
          ["Server CPU a room", ui.formatNumber(server?.cpuPerRoomMs, "ms/s")],
          ["Event-loop delay, p99", ui.formatNumber(server?.loopDelayP99Ms, "ms")],
          ["Errors", THRESHOLDS.maxErrors.read(report)],
        ]),
    ui.section("Thresholds and errors", tableOf(tables.checkTable(report)), tableOf(tables.errorTable(report))),
    ui.section("What players felt", tableOf(tables.timingTable(report)), ui.grid(draw(playerCharts(report)))),
    ui.section(
      "The server",
      server
        ? [statsOf(tables.serverTable(report)), ui.grid(draw(serverCharts(report)))]
        : ui.paragraph("Its metrics could not be read."),
    ),
    ui.section("The load", statsOf(tables.botTable(report)), ui.grid(draw(loadCharts()))),
  );
}

function playerCharts({ plan: { limits } }: Report): Chart[] {
  const percentiles = (timing: Timing): Record<string, Read> => ({
    p50: ({ timings }) => timings[timing]?.p50,
    p99: ({ timings }) => timings[timing]?.p99,
  });
  const received: Read = ({ counts }) => ratio(counts.bytesReceived, counts.botSeconds);
  return [
    ["Input to acknowledgement", "ms", percentiles("ackMs"), limits.maxAckMs],
    ["Gap between patches", "ms", percentiles("patchGapMs"), limits.maxPatchGapMs],
    ["Join time", "ms", percentiles("joinMs"), limits.maxJoinMs],
    ["Bytes to a client", "B/s", { received }, limits.maxClientBytes],
  ];
}

function serverCharts({ plan: { limits } }: Report): Chart[] {
  const delay: Chart[2] = { p50: ({ server }) => server?.loopDelayP50Ms, p99: ({ server }) => server?.loopDelayP99Ms };
  return [
    ["Tick cost of one room", "ms", { p50: ({ server }) => server?.stepP50Ms, p99: ({ server }) => server?.stepP99Ms }],
    ["Event-loop delay", "ms", delay, limits.maxLoopDelayMs ?? MAX_LOOP_DELAY_MS],
    ["CPU a room", "ms/s", { cpu: ({ server }) => server && cpuPerRoomMs(server) }, limits.maxRoomCpuMs],
    [
      "CPU of the process",
      "% of a core",
      { cpu: ({ server }) => server && (100 * server.cpuSeconds) / server.seconds },
    ],
    ["Resident memory", "MB", { memory: ({ server }) => server?.memoryMb }],
    [
      "Steps a second",
      "steps",
      { steps: ({ server }) => server?.stepsPerSecond },
      limits.minSteps ?? MIN_STEPS_PER_SECOND,
      STEPS_FLOOR,
    ],
  ];
}

function loadCharts(): Chart[] {
  const fighting: Read = ({ counts }) => scaled(ratio(counts.fightingSeconds, counts.roomSeconds), 100);
  const outcomes: Chart[2] = {
    victories: soFar(({ outcomes }) => outcomes.victory),
    defeats: soFar(({ outcomes }) => outcomes.defeat),
    "cut short": soFar(({ outcomes }) => outcomes.aborted + outcomes.abandoned),
  };
  return [
    ["Rooms and bots", "connected", { rooms: ({ rooms }) => rooms, bots: ({ bots }) => bots }],
    ["Rooms in a fight", "%", { fighting }],
    ["Outcomes", "runs so far", outcomes],
    ["Errors", "errors so far", { errors: soFar(({ errors }) => errors) }],
    ["Busiest worker", "% busy", { busy: ({ generator }) => 100 * generator.busyShare }],
    ["Workers' event-loop delay, p99", "ms", { delay: ({ generator }) => generator.loopDelayMs }],
  ];
}

function capacitySection(capacity: Capacity): ui.Markup {
  const steps = capacity.steps.toSorted((a, b) => a.rooms - b.rooms);
  const byRooms = (
    title: string,
    field: "loopDelayP99Ms" | "stepsPerSecond",
    yLabel: string,
    limit: number,
    floor = 0,
  ): ui.Markup => {
    const points = steps.map(({ rooms, server }) => ({ x: rooms, y: server?.[field] }));
    return ui.lineChart({ title, xLabel: "rooms", yLabel, limit, floor, series: [{ name: title, points }] });
  };
  return ui.section(
    tables.describeCapacity(capacity),
    tableOf(tables.stepTable(capacity.steps)),
    ui.grid(
      byRooms("Event-loop delay, p99", "loopDelayP99Ms", "ms", MAX_LOOP_DELAY_MS),
      byRooms("Steps a second", "stepsPerSecond", "steps", MIN_STEPS_PER_SECOND, STEPS_FLOOR),
    ),
  );
}

/** In a long test each point stands for several samples, and shows the worst, so that no spike is lost. */
function overTime({ samples, seconds }: Report, [title, yLabel, reads, limit, floor]: Chart): ui.Markup {
  const stride = Math.ceil(samples.length / MAX_POINTS);
  const series = Object.entries(reads).map(([name, read]) => {
    const values = samples.map(read);
    // Only a figure with a floor is worse when it is lower.
    const sign = floor === undefined ? 1 : -1;
    const worst = (from: number): number | undefined =>
      scaled(
        ofMeasured(
          max,
          values.slice(from, from + stride).map((value) => scaled(value, sign)),
        ),
        sign,
      );
    const points = samples.flatMap(({ second }, index) => (index % stride === 0 ? { x: second, y: worst(index) } : []));
    return { name, points };
  });
  return ui.lineChart({ title, xLabel: "seconds", xRange: [0, seconds], yLabel, series, limit, floor });
}

/** A running total, for one pass over the samples. */
function soFar(read: (sample: Sample) => number): Read {
  let total = 0;
  return (sample) => {
    total += read(sample);
    return total;
  };
}

function statsOf({ rows }: ui.TableData): ui.Markup {
  return ui.stats(rows.map(([label = "", value]) => [label, value]));
}

function tableOf({ columns, rows }: ui.TableData): ui.Content {
  const cell = (text: string): ui.Content =>
    text === "passed" ? ui.toned("good", text) : text === "FAILED" ? ui.toned("bad", text) : text;
  return (
    rows.length > 0 &&
    ui.table(
      columns,
      rows.map((row) => row.map(cell)),
    )
  );
}
