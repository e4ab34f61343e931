import { max, mean, ofMeasured, quantile, ratio, scaled, slope, sumOf } from "../../src/statistics.ts";
import { COUNTS, type Count, recordOf } from "../bots/stats.ts";
import { countOutcomes, type Outcomes, type Sample } from "./sampler.ts";

/** A worker is saturated when it has no time to spare, or runs a whole tick late. */
const SATURATED = { busyShare: 0.9, loopDelayMs: 33 };
/** Any process has the odd slow second. Past this share of them, the figures are in doubt. */
const MAX_SATURATED_SHARE = 0.1;
/** Over less than this, a trend in memory is only the garbage collector's rhythm. */
const MIN_TREND_SECONDS = 30;

export interface ServerSummary {
  rooms: number | undefined;
  stepsPerSecond: number | undefined;
  /** Each percentile is the median over the server's two-second windows. */
  stepP50Ms: number | undefined;
  stepP99Ms: number | undefined;
  loopDelayP99Ms: number | undefined;
  worstLoopDelayP99Ms: number | undefined;
  coresUsed: number | undefined;
  cpuPerRoomMs: number | undefined;
  peakMemoryMb: number | undefined;
  /** Over the second half, when the heap has had time to settle. */
  memoryGrowthMbPerMinute: number | undefined;
}

export interface Summary {
  peakRooms: number;
  peakBots: number;
  counts: Record<Count, number>;
  outcomes: Outcomes;
  /** Of the rooms' time, what was spent in a fight rather than in a lobby or on a result screen. */
  fightingShare: number | undefined;
  /** Payloads from server to client, without WebSocket and TCP framing. */
  bytesPerClientSecond: number | undefined;
  inputsPerClientSecond: number | undefined;
  generator: { busyShare: number | undefined; saturatedShare: number; isSaturated: boolean };
  /** With the ramp left out. */
  server: ServerSummary | undefined;
}

export function summarise(samples: readonly Sample[]): Summary {
  const counts = recordOf(COUNTS, (count) => sumOf(samples, (sample) => sample.counts[count]));
  const steady = samples.filter(({ isSteady }) => isSteady);
  const workers = samples.map(({ generator }) => generator);
  const saturated = workers.filter(
    ({ busyShare, loopDelayMs }) => busyShare > SATURATED.busyShare || loopDelayMs > SATURATED.loopDelayMs,
  );
  const saturatedShare = ratio(saturated.length, samples.length) ?? 0;
  return {
    peakRooms: max([0, ...samples.map(({ rooms }) => rooms)]),
    peakBots: max([0, ...samples.map(({ bots }) => bots)]),
    counts,
    outcomes: countOutcomes((outcome) => sumOf(samples, ({ outcomes }) => outcomes[outcome])),
    fightingShare: ratio(counts.fightingSeconds, counts.roomSeconds),
    bytesPerClientSecond: ratio(counts.bytesReceived, counts.botSeconds),
    inputsPerClientSecond: ratio(counts.inputsSent, counts.botSeconds),
    generator: {
      busyShare: ofMeasured(
        mean,
        workers.map(({ busyShare }) => busyShare),
      ),
      saturatedShare,
      isSaturated: saturatedShare > MAX_SATURATED_SHARE,
    },
    server: summariseServer(steady.length > 0 ? steady : samples),
  };
}

function summariseServer(samples: readonly Sample[]): ServerSummary | undefined {
  const scrapes = samples.flatMap(({ second, server }) => (server ? { second, ...server } : []));
  if (scrapes.length === 0) return undefined;
  const all = (field: keyof (typeof scrapes)[number]): (number | undefined)[] => scrapes.map((scrape) => scrape[field]);
  const cpuSeconds = sumOf(scrapes, (scrape) => scrape.cpuSeconds);
  const later = scrapes.slice(scrapes.length >> 1);
  const hasTrend = sumOf(later, ({ seconds }) => seconds) >= MIN_TREND_SECONDS;
  const growth = hasTrend ? slope(later.map(({ second, memoryMb }) => ({ x: second, y: memoryMb }))) : undefined;
  return {
    rooms: ofMeasured(median, all("rooms")),
    stepsPerSecond: ofMeasured(mean, all("stepsPerSecond")),
    stepP50Ms: ofMeasured(median, all("stepP50Ms")),
    stepP99Ms: ofMeasured(median, all("stepP99Ms")),
    loopDelayP99Ms: ofMeasured(median, all("loopDelayP99Ms")),
    worstLoopDelayP99Ms: ofMeasured(max, all("loopDelayP99Ms")),
    coresUsed: ratio(
      cpuSeconds,
      sumOf(scrapes, ({ seconds }) => seconds),
    ),
    cpuPerRoomMs: ratio(
      cpuSeconds * 1000,
      sumOf(scrapes, ({ rooms, seconds }) => rooms * seconds),
    ),
    peakMemoryMb: ofMeasured(max, all("memoryMb")),
    memoryGrowthMbPerMinute: scaled(growth, 60),
  };
}

function median(values: readonly number[]): number {
  return quantile(values, 0.5, "nextRank");
}
