import { setTimeout as delay } from "node:timers/promises";
import { sum } from "../src/statistics.ts";
import type { LogLine } from "./bots/stats.ts";
import type { LoadConfig, RoomSpec } from "./config.ts";
import { type BotError, messageOf } from "./errors.ts";
import { type Sample, Sampler } from "./metrics/sampler.ts";
import { MetricsScraper } from "./metrics/scraper.ts";
import { buildReport, type Report } from "./report/report.ts";
import { CapacitySearch, type CapacityStep } from "./schedules/capacity.ts";
import { FixedSchedule, type Schedule } from "./schedules/schedule.ts";
import type { LoadGenerator } from "./workers/generator.ts";

const POLL_MS = 50;
const FIRST_ANSWER_LIMIT_MS = 10_000;

export interface ProgressListener {
  sample(sample: Sample): void;
  log(line: LogLine): void;
  /** Once for each different message. */
  error(error: BotError): void;
  step(step: CapacityStep): void;
}

export interface LoadTestContext {
  generator: LoadGenerator;
  listener: ProgressListener;
  /** Ends the test early, with a report. */
  signal: AbortSignal;
  mintTicket(bot: string): Promise<string> | undefined;
  /** How the load test's own server ended, if it has. */
  serverExit(): string | undefined;
}

/** Rejects only if the test cannot start. Whatever goes wrong after that is in the report. */
export async function runLoadTest(config: LoadConfig, context: LoadTestContext): Promise<Report> {
  const { generator, listener, signal } = context;
  const ships = await fetchShips(config.url);
  const scraper = new MetricsScraper(config.metricsUrl);
  await scraper.sample();
  if (config.search && scraper.problem)
    throw new Error(`--find-capacity needs the server's metrics. ${scraper.problem} See --metrics-url.`);

  const search =
    config.search &&
    new CapacitySearch(
      { ...config.search, startRooms: config.rooms, timeLimitSeconds: config.timeLimitSeconds },
      (step) => listener.step(step),
    );
  const schedule = search ?? new FixedSchedule(config);
  await generator.start({ ...config, repeats: schedule.repeats });
  const sampler = new Sampler((error) => listener.error(error));
  const startedAt = new Date().toISOString();
  const specOf = (number: number): Promise<RoomSpec> => specifyRoom(number, config.players, ships, context);
  const stoppedBy = await followSchedule(schedule, { ...context, sampler, scraper, specOf }).catch(messageOf);
  const capacity = search?.result(config.players);
  return buildReport(config, sampler, {
    startedAt,
    capacity,
    stoppedBy,
    interrupted: signal.aborted,
    metricsProblem: scraper.problem,
  });
}

interface LoopContext extends LoadTestContext {
  sampler: Sampler;
  scraper: MetricsScraper;
  specOf(room: number): Promise<RoomSpec>;
}

/** Keeps the rooms to the schedule and takes a sample each second. Resolves to what cut it short, if anything did. */
async function followSchedule(schedule: Schedule, context: LoopContext): Promise<string | undefined> {
  const { generator, listener, signal, sampler, scraper } = context;
  const startMs = performance.now();
  let rooms = 0;
  for (let dueSecond = 1; ; await delay(POLL_MS)) {
    const second = (performance.now() - startMs) / 1000;
    const wanted = schedule.roomsAt(second);
    while (rooms < wanted && !signal.aborted) await generator.open(await context.specOf(++rooms));
    while (rooms > wanted) await generator.close(rooms--);
    if (second < dueSecond && !signal.aborted) continue;
    dueSecond = Math.floor(second) + 1;

    const [workers, server] = await Promise.all([generator.read(), scraper.sample()]);
    for (const line of workers.flatMap(({ log }) => log)) listener.log(line);
    const sample = sampler.record(second, schedule.isRamping, workers, server);
    listener.sample(sample);
    const exit = context.serverExit();
    if (exit) return exit;
    const openRooms = sum(workers.map((worker) => worker.openRooms));
    if (signal.aborted) return undefined;
    if (openRooms === 0 && !schedule.isRamping) return findAllFailed(schedule, sampler);
    if (schedule.observe(sample)) return findNoFight(sampler);
    if (second >= schedule.limitSeconds)
      return `There was no result after ${schedule.limitSeconds} s. See --time-limit.`;
  }
}

/** Rooms close by themselves after their one run. Otherwise, only errors close them. */
function findAllFailed({ repeats }: Schedule, { samples }: Sampler): string | undefined {
  if (!repeats && samples.some(({ outcomes }) => outcomes.victory + outcomes.defeat > 0)) return undefined;
  return "Every room failed.";
}

/** A test in which nothing happened has not passed. */
function findNoFight({ samples }: Sampler): string | undefined {
  if (samples.some(({ counts }) => counts.fightingSeconds > 0)) return undefined;
  return "It ended before any fight had started.";
}

/** Each room flies the ships in turn. */
async function specifyRoom(
  number: number,
  size: number,
  ships: readonly string[],
  { mintTicket }: LoadTestContext,
): Promise<RoomSpec> {
  const players = Array.from({ length: size }, async (_, index) => ({
    ship: ships[index % ships.length],
    ticket: await mintTicket(`${number}-${index + 1}`),
  }));
  return { number, players: await Promise.all(players) };
}

/** Also the first sign of life. A host app may serve no catalogue, and then its bots fly the default ship. */
async function fetchShips(url: string): Promise<string[]> {
  const response = await fetch(`${url}/catalogue`, { signal: AbortSignal.timeout(FIRST_ANSWER_LIMIT_MS) }).catch(
    (error: Error) => {
      throw new Error(`--url: ${url} cannot be reached: ${messageOf(error.cause ?? error)}`);
    },
  );
  const catalogue = (await response.json().catch(() => undefined)) as { ships?: { id: string }[] } | undefined;
  return Array.isArray(catalogue?.ships) ? catalogue.ships.map(({ id }) => id) : [];
}
