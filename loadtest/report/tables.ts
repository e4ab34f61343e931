import { counted, formatNumber, numeric, type TableData } from "../../src/report/index.ts";
import { scaled } from "../../src/statistics.ts";
import { TIMINGS, type Timing } from "../bots/stats.ts";
import { isCeiling, THRESHOLDS } from "../metrics/thresholds.ts";
import type { Capacity, CapacityStep } from "../schedules/capacity.ts";
import type { Report } from "./report.ts";

// The words and tables that the terminal and the HTML report share.

const TIMING_LABELS: Record<Timing, string> = {
  joinMs: "Join",
  reconnectMs: "Reconnection",
  ackMs: "Input to acknowledgement",
  patchGapMs: "Patch gap",
};

export function percent(share: number | undefined): string {
  return formatNumber(scaled(share, 100), "%");
}

export function describeLoad({ plan, seconds, peakRooms }: Report): string {
  const bots = counted(plan.players, `${plan.light ? "light " : ""}${plan.skill} bot`);
  const link = plan.latencyMs > 0 ? `, with ${plan.latencyMs} ms of latency and ${plan.jitterMs} ms of jitter` : "";
  const rooms = plan.search ? `Up to ${counted(peakRooms, "room")}` : counted(plan.rooms, "room");
  return `${rooms} of ${bots} for ${Math.round(seconds)} s against ${plan.isOwnServer ? "its own server" : plan.url}${link}.`;
}

export function verdictOf({ passed, interrupted, stoppedBy, checks }: Report): string {
  if (interrupted) return "Interrupted.";
  if (passed) return "Passed.";
  if (stoppedBy) return `Failed. ${stoppedBy}`;
  const failed = checks.filter((check) => !check.passed).map(({ name }) => THRESHOLDS[name].label);
  return `Failed: ${failed.join("; ") || "no step passed"}.`;
}

export function timingTable({ timings }: Report): TableData {
  const rows = TIMINGS.flatMap((timing) => {
    const { p50, p99, max, count } = timings[timing] ?? {};
    return count ? [[TIMING_LABELS[timing], ...[p50, p99, max, count].map((value) => formatNumber(value))]] : [];
  });
  return { columns: ["Times, in ms", ...["p50", "p99", "max", "count"].map(numeric)], rows };
}

export function botTable({ outcomes, counts, generator, ...report }: Report): TableData {
  const ended = Object.entries(outcomes).flatMap(([outcome, count]) => (count > 0 ? `${count} ${outcome}` : []));
  const rows = [
    ["Runs finished", ended.join(", ") || "none"],
    ["Time in a fight", percent(report.fightingShare)],
    ["Bytes to a client", formatNumber(report.bytesPerClientSecond, "B/s")],
    ["Inputs from a client", `${formatNumber(report.inputsPerClientSecond)}/s`],
    ["Drops", formatNumber(counts.drops)],
    ["Late joins", formatNumber(counts.lateJoins)],
    ["States compared", formatNumber(counts.statesCompared)],
    ["Busiest worker", `${percent(generator.busyShare)} busy`],
  ];
  return { columns: ["Bots", ""], rows };
}

export function serverTable({ server }: Report): TableData {
  const ms = (value: number | undefined): string => formatNumber(value, "ms");
  const rows = server && [
    ["Steps a second", formatSteps(server.stepsPerSecond)],
    ["Tick cost, p50", ms(server.stepP50Ms)],
    ["Tick cost, p99", ms(server.stepP99Ms)],
    ["Event-loop delay, p99", ms(server.loopDelayP99Ms)],
    ["Worst window's p99", ms(server.worstLoopDelayP99Ms)],
    ["CPU, of one core", percent(server.coresUsed)],
    ["CPU a room", formatNumber(server.cpuPerRoomMs, "ms/s")],
    ["Peak memory", formatNumber(server.peakMemoryMb, "MB")],
    ["Memory growth", formatNumber(server.memoryGrowthMbPerMinute, "MB/min")],
  ];
  return { columns: ["Server", ""], rows: rows ?? [] };
}

export function errorTable({ errors }: Report): TableData {
  const rows = errors.map(({ kind, message, count, firstSecond }) => [
    kind,
    formatNumber(count),
    `${Math.round(firstSecond)} s`,
    message,
  ]);
  return { columns: ["Error", numeric("count"), numeric("first"), "message"], rows };
}

export function checkTable({ checks }: Report): TableData {
  const rows = checks.map(({ name, limit, value, passed }) => {
    const { label, unit } = THRESHOLDS[name];
    const measured = name === "minSteps" ? formatSteps(value) : formatNumber(value, unit);
    const bound = `${isCeiling(name) ? "at most" : "at least"} ${limit} ${unit}`.trim();
    return [label, bound, value === undefined ? "not measured" : measured, passed ? "passed" : "FAILED"];
  });
  return { columns: ["Threshold", numeric("limit"), numeric("measured"), ""], rows };
}

export function stepTable(steps: readonly CapacityStep[]): TableData {
  const rows = steps.map(({ rooms, server, fightingShare, generator, failure }) => [
    String(rooms),
    formatNumber(server?.loopDelayP99Ms, "ms"),
    formatSteps(server?.stepsPerSecond),
    percent(server?.coresUsed),
    formatNumber(server?.cpuPerRoomMs, "ms/s"),
    percent(fightingShare),
    (failure ?? "passed") + (generator.isSaturated ? " (generator saturated)" : ""),
  ]);
  const headings = ["Rooms", "loop delay p99", "steps a second", "CPU", "CPU a room", "in a fight"];
  return { columns: [...headings.map(numeric), ""], rows };
}

export function describeCapacity({ rooms, roomsPerCore, playersPerCore, isLimitFound }: Capacity): string {
  if (rooms === 0) return "Capacity: no step passed.";
  const perCore = `${counted(roomsPerCore, "room")} and ${counted(playersPerCore, "player")} per core`;
  return isLimitFound
    ? `Capacity: ${perCore}.`
    : `Capacity: at least ${perCore}. The search ended before the server fell behind.`;
}

/** The second decimal decides whether a server keeps up. */
export function formatSteps(stepsPerSecond: number | undefined): string {
  return stepsPerSecond?.toFixed(2) ?? "-";
}
