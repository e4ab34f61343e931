import { setTimeout as delay } from "node:timers/promises";
import { sum } from "../src/statistics.ts";
import type { Remark } from "./bots/stats.ts";
import type { LoadPlan, RoomOrder } from "./config.ts";
import { type Fault, messageOf } from "./errors.ts";
import { Recorder, type Sample } from "./metrics/sampler.ts";
import { ServerWatch } from "./metrics/scraper.ts";
import { buildReport, type Report } from "./report/report.ts";
import { CapacitySearch, type CapacityStep } from "./schedules/capacity.ts";
import { FixedSchedule, type Schedule } from "./schedules/schedule.ts";
import type { Generator } from "./workers/generator.ts";

const PACE_MS = 50;
const FIRST_ANSWER_LIMIT_MS = 10_000;

export interface Listener {
  sample(sample: Sample): void;
  remark(remark: Remark): void;
  /** Once for each different message. */
  fault(fault: Fault): void;
  step(step: CapacityStep): void;
}

export interface Surroundings {
  generator: Generator;
  listener: Listener;
  /** Ends the test early, with a report. */
  signal: AbortSignal;
  mintTicket(bot: string): Promise<string> | undefined;
  /** How the load test's own server ended, if it has. */
  serverDeath(): string | undefined;
}

/** Rejects only if the test cannot start. Whatever goes wrong after that is in the report. */
export async function runLoadTest(plan: LoadPlan, surroundings: Surroundings): Promise<Report> {
  const { generator, listener, signal } = surroundings;
  const ships = await fetchShips(plan.url);
  const watch = new ServerWatch(plan.metricsUrl);
  await watch.sample();
  if (plan.search && watch.problem)
    throw new Error(`--find-capacity needs the server's metrics. ${watch.problem} See --metrics-url.`);

  const search =
    plan.search &&
    new CapacitySearch({ ...plan.search, startRooms: plan.rooms, timeLimitSeconds: plan.timeLimitSeconds }, (step) =>
      listener.step(step),
    );
  const schedule = search ?? new FixedSchedule(plan);
  await generator.start({ ...plan, repeats: schedule.repeats });
  const recorder = new Recorder((fault) => listener.fault(fault));
  const startedAt = new Date().toISOString();
  const order = (number: number): Promise<RoomOrder> => orderRoom(number, plan.players, ships, surroundings);
  const stoppedBy = await drive(schedule, { ...surroundings, recorder, watch, order }).catch(messageOf);
  const capacity = search?.result(plan.players);
  return buildReport(plan, recorder, {
    startedAt,
    capacity,
    stoppedBy,
    interrupted: signal.aborted,
    metricsProblem: watch.problem,
  });
}

interface Rig extends Surroundings {
  recorder: Recorder;
  watch: ServerWatch;
  order(room: number): Promise<RoomOrder>;
}

/** Keeps the rooms to the schedule and takes a sample each second. Resolves to what cut it short, if anything did. */
async function drive(schedule: Schedule, rig: Rig): Promise<string | undefined> {
  const { generator, listener, signal, recorder, watch } = rig;
  const startMs = performance.now();
  let rooms = 0;
  for (let dueSecond = 1; ; await delay(PACE_MS)) {
    const second = (performance.now() - startMs) / 1000;
    const wanted = schedule.roomsAt(second);
    while (rooms < wanted && !signal.aborted) await generator.open(await rig.order(++rooms));
    while (rooms > wanted) await generator.close(rooms--);
    if (second < dueSecond && !signal.aborted) continue;
    dueSecond = Math.floor(second) + 1;

    const [readings, server] = await Promise.all([generator.read(), watch.sample()]);
    for (const remark of readings.flatMap(({ remarks }) => remarks)) listener.remark(remark);
    const sample = recorder.record(second, schedule.isRamping, readings, server);
    listener.sample(sample);
    const death = rig.serverDeath();
    if (death) return death;
    const openRooms = sum(readings.map((reading) => reading.openRooms));
    if (signal.aborted) return undefined;
    if (openRooms === 0 && !schedule.isRamping) return findCollapse(schedule, recorder);
    if (schedule.observe(sample)) return findIdleness(recorder);
    if (second >= schedule.limitSeconds)
      return `There was no result after ${schedule.limitSeconds} s. See --time-limit.`;
  }
}

/** Rooms close by themselves after their one run. Otherwise, only errors close them. */
function findCollapse({ repeats }: Schedule, { samples }: Recorder): string | undefined {
  if (!repeats && samples.some(({ outcomes }) => outcomes.victory + outcomes.defeat > 0)) return undefined;
  return "Every room failed.";
}

/** A test in which nothing happened has not passed. */
function findIdleness({ samples }: Recorder): string | undefined {
  if (samples.some(({ counts }) => counts.fightingSeconds > 0)) return undefined;
  return "It ended before any fight had started.";
}

/** Each room flies the ships in turn. */
async function orderRoom(
  number: number,
  size: number,
  ships: readonly string[],
  { mintTicket }: Surroundings,
): Promise<RoomOrder> {
  const players = Array.from({ length: size }, async (_, place) => ({
    ship: ships[place % ships.length],
    ticket: await mintTicket(`${number}-${place + 1}`),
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
