import type { Server } from "node:http";
import type { Socket } from "node:net";
import { createHistogram, type Histogram, monitorEventLoopDelay } from "node:perf_hooks";
import type { RoomObserver, RoomService } from "../rooms/service.ts";
import { countLiveWorlds } from "../sim/physics.ts";
import { mean } from "../statistics.ts";
import type { Recovery } from "./recovery/index.ts";

/** Gauges of rates and quantiles describe the last whole window, so that any number of scrapers see the same. */
const WINDOW_MS = 2000;
const LOOP_RESOLUTION_MS = 5;
const QUANTILES = [0.5, 0.99, 1];

/** A figure, or one for each value of a label. Those are our own words, so none needs escaping. */
type Reading = number | { label: string; values: Readonly<Record<string, number>> };

/** What `/metrics` serves. */
export class Metrics implements RoomObserver {
  readonly #service: RoomService;
  readonly #traffic: ReturnType<typeof watchTraffic>;
  readonly #webhookBacklog: () => number;
  readonly #recovery: Recovery | undefined;
  readonly #loopDelay = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  readonly #stepCost = createHistogram();
  readonly #refusals: Record<string, number> = {};
  readonly #overruns: Record<string, number> = {};
  readonly #timer = setInterval(() => this.#closeWindow(), WINDOW_MS).unref();
  #steps = 0;
  #stepMs = 0;
  #scriptCuts = 0;
  #stepsPerSecond = 0;
  #stepCostSeconds: Reading = 0;
  #loopDelaySeconds: Reading = 0;
  #stepsAtWindowStart = new WeakMap<object, { steps: number; atMs: number }>();

  constructor(service: RoomService, http: Server, webhookBacklog: () => number, recovery: Recovery | undefined) {
    this.#service = service;
    this.#traffic = watchTraffic(http);
    this.#webhookBacklog = webhookBacklog;
    this.#recovery = recovery;
    this.#loopDelay.enable();
    this.#closeWindow();
  }

  /** In Prometheus's text format. */
  text(): string {
    const { rooms, load, isDraining } = this.#service;
    const { writer, restorer } = this.#recovery ?? {};
    const players = [...rooms].reduce((sum, room) => sum + room.party.roster.players.length, 0);
    const restores = { label: "cause", values: restorer?.restores ?? { crash: 0, handover: 0 } };
    const cpu = process.cpuUsage();
    return [
      gauge("bossroom_rooms", "Rooms on this process.", rooms.size),
      gauge("bossroom_players", "People who hold a seat.", players),
      gauge("bossroom_live_worlds", "Rapier worlds made and not freed.", countLiveWorlds()),
      gauge("bossroom_steps_per_second", "Steps a second of the average room. It should be 30.", this.#stepsPerSecond),
      gauge("bossroom_load", "The share of a core that rooms take, or are about to.", load.share()),
      gauge("bossroom_webhook_backlog", "Results that the webhook has not acknowledged.", this.#webhookBacklog()),
      gauge("bossroom_unsaved_bytes", "Journals and replays that wait for the store.", writer?.unsavedBytes ?? 0),
      counter(
        "bossroom_runs_given_up_total",
        "Runs of other processes that were aborted and not restored.",
        restorer?.givenUp ?? 0,
      ),
      counter("bossroom_restores_total", "Rooms that this process has taken over.", restores),
      gauge("bossroom_draining", "1 once the process has been told to stop.", Number(isDraining)),
      gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss()),
      counter("process_cpu_seconds_total", "User and system CPU time.", (cpu.user + cpu.system) / 1e6),
      counter("bossroom_steps_total", "Steps of all rooms.", this.#steps),
      counter(
        "bossroom_step_seconds_total",
        "Time spent in steps, with sync, encoding and sending.",
        this.#stepMs / 1000,
      ),
      counter("bossroom_script_cuts_total", "Times that a script was cut for passing a limit.", this.#scriptCuts),
      counter("bossroom_sent_bytes_total", "Bytes written to all sockets.", this.#traffic("bytesWritten")),
      counter("bossroom_received_bytes_total", "Bytes read from all sockets.", this.#traffic("bytesRead")),
      gauge("bossroom_step_cost_seconds", "What one room's step took.", this.#stepCostSeconds),
      gauge("bossroom_event_loop_delay_seconds", "How late the event loop ran a timer.", this.#loopDelaySeconds),
      counter("bossroom_refusals_total", "Requests and clients turned away.", {
        label: "reason",
        values: this.#refusals,
      }),
      counter("bossroom_overruns_total", "Rooms that were ended for the time that they took.", {
        label: "kind",
        values: this.#overruns,
      }),
    ].join("\n");
  }

  overran(kind: string): void {
    this.#overruns[kind] = (this.#overruns[kind] ?? 0) + 1;
  }

  stepped(costMs: number): void {
    this.#steps++;
    this.#stepMs += costMs;
    this.#stepCost.record(Math.max(1, Math.round(costMs * 1e6)));
  }

  refused(reason: string): void {
    this.#refusals[reason] = (this.#refusals[reason] ?? 0) + 1;
  }

  scriptsCut(count: number): void {
    this.#scriptCuts += count;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#loopDelay.disable();
  }

  #closeWindow(): void {
    this.#stepCostSeconds = takeQuantiles(this.#stepCost, 0);
    // The monitor reports the time between two runs of its timer, of which this much is not delay.
    this.#loopDelaySeconds = takeQuantiles(this.#loopDelay, LOOP_RESOLUTION_MS / 1000);
    this.#stepsPerSecond = this.#measureStepRate();
  }

  /** Over the rooms that were there for the whole window. */
  #measureStepRate(): number {
    const atMs = performance.now();
    const rates = [...this.#service.rooms].flatMap((room) => {
      const start = this.#stepsAtWindowStart.get(room);
      this.#stepsAtWindowStart.set(room, { steps: room.steps, atMs });
      return start ? ((room.steps - start.steps) * 1000) / (atMs - start.atMs) : [];
    });
    return rates.length === 0 ? 0 : mean(rates);
  }
}

function takeQuantiles(nanoseconds: Histogram, baselineSeconds: number): Reading {
  const secondsAt = (quantile: number): number =>
    Math.max(0, nanoseconds.percentile(100 * quantile) / 1e9 - baselineSeconds);
  const values = Object.fromEntries(QUANTILES.map((quantile) => [quantile, secondsAt(quantile)]));
  nanoseconds.reset();
  return { label: "quantile", values };
}

function gauge(name: string, help: string, reading: Reading): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} gauge\n${samples(name, reading)}`;
}

function counter(name: string, help: string, reading: Reading): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} counter\n${samples(name, reading)}`;
}

function samples(name: string, reading: Reading): string {
  if (typeof reading === "number") return `${name} ${reading}\n`;
  return Object.entries(reading.values)
    .sort()
    .map(([key, value]) => `${name}{${reading.label}="${key}"} ${value}\n`)
    .join("");
}

/** Sockets count their own bytes, so this costs nothing for each message. */
function watchTraffic(http: Server): (direction: "bytesRead" | "bytesWritten") => number {
  const open = new Set<Socket>();
  const closed = { bytesRead: 0, bytesWritten: 0 };
  http.on("connection", (socket: Socket) => {
    open.add(socket);
    socket.once("close", () => {
      open.delete(socket);
      closed.bytesRead += socket.bytesRead;
      closed.bytesWritten += socket.bytesWritten;
    });
  });
  return (direction) => [...open].reduce((sum, socket) => sum + socket[direction], closed[direction]);
}
