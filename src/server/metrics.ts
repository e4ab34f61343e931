import type { Server } from "node:http";
import type { Socket } from "node:net";
import { createHistogram, monitorEventLoopDelay, type Histogram as NativeHistogram } from "node:perf_hooks";
import { Counter, Gauge, Registry } from "prom-client";
import type { RoomObserver, RoomService } from "../rooms/service.ts";
import { countLiveWorlds } from "../sim/physics.ts";
import type { Recovery } from "./recovery/index.ts";

/** Gauges of rates and quantiles describe the last whole window, so that any number of scrapers see the same. */
const WINDOW_MS = 2000;
const LOOP_RESOLUTION_MS = 5;
const QUANTILES = [0.5, 0.99, 1];

/** What `/metrics` serves. It has a registry of its own, so it leaves a host app's alone. */
export class Metrics implements RoomObserver {
  readonly registry = new Registry();
  readonly #service: RoomService;
  readonly #loopDelay = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  readonly #stepCost = createHistogram();
  readonly #refusals: Counter<"reason">;
  readonly #overruns: Counter<"kind">;
  readonly #loopGauge: Gauge<"quantile">;
  readonly #costGauge: Gauge<"quantile">;
  readonly #timer = setInterval(() => this.#closeWindow(), WINDOW_MS).unref();
  #steps = 0;
  #stepMs = 0;
  #scriptCuts = 0;
  #stepsPerSecond = 0;
  #stepsAtWindowStart = new WeakMap<object, { steps: number; atMs: number }>();

  constructor(service: RoomService, http: Server, webhookBacklog: () => number, recovery: Recovery | undefined) {
    this.#service = service;
    this.#loopDelay.enable();
    const registers = [this.registry];
    const traffic = watchTraffic(http);
    const gauge = (name: string, help: string, read: () => number): void => {
      const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
    };
    const counter = (name: string, help: string, read: () => number): void => {
      const collect = (): void => {
        metric.reset();
        metric.inc(read());
      };
      const metric = new Counter({ name, help, registers, collect });
    };
    gauge("bossroom_rooms", "Rooms on this process.", () => service.rooms.size);
    gauge("bossroom_players", "People who hold a seat.", () =>
      [...service.rooms].reduce((sum, room) => sum + room.party.roster.players.length, 0),
    );
    gauge("bossroom_live_worlds", "Rapier worlds made and not freed.", countLiveWorlds);
    gauge(
      "bossroom_steps_per_second",
      "Steps a second of the average room. It should be 30.",
      () => this.#stepsPerSecond,
    );
    gauge("bossroom_load", "The share of a core that rooms take, or are about to.", () => service.load.share());
    gauge("bossroom_webhook_backlog", "Results that the webhook has not acknowledged.", webhookBacklog);
    gauge(
      "bossroom_unsaved_bytes",
      "Journals and replays that wait for the store.",
      () => recovery?.writer.unsavedBytes ?? 0,
    );
    counter(
      "bossroom_runs_given_up_total",
      "Runs of other processes that were aborted and not restored.",
      () => recovery?.restorer.givenUp ?? 0,
    );
    const restores: Counter<"cause"> = new Counter({
      name: "bossroom_restores_total",
      help: "Rooms that this process has taken over.",
      labelNames: ["cause"],
      registers,
      collect: () => {
        restores.reset();
        for (const cause of ["crash", "handover"] as const)
          restores.inc({ cause }, recovery?.restorer.restores[cause] ?? 0);
      },
    });
    gauge("bossroom_draining", "1 once the process has been told to stop.", () => Number(service.isDraining));
    gauge("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
    counter(
      "process_cpu_seconds_total",
      "User and system CPU time.",
      () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
    );
    counter("bossroom_steps_total", "Steps of all rooms.", () => this.#steps);
    counter(
      "bossroom_step_seconds_total",
      "Time spent in steps, with sync, encoding and sending.",
      () => this.#stepMs / 1000,
    );
    counter("bossroom_script_cuts_total", "Times that a script was cut for passing a limit.", () => this.#scriptCuts);
    counter("bossroom_sent_bytes_total", "Bytes written to all sockets.", () => traffic("bytesWritten"));
    counter("bossroom_received_bytes_total", "Bytes read from all sockets.", () => traffic("bytesRead"));
    const quantiles = (name: string, help: string): Gauge<"quantile"> =>
      new Gauge({ name, help, labelNames: ["quantile"], registers });
    this.#costGauge = quantiles("bossroom_step_cost_seconds", "What one room's step took.");
    this.#loopGauge = quantiles("bossroom_event_loop_delay_seconds", "How late the event loop ran a timer.");
    this.#refusals = new Counter({
      name: "bossroom_refusals_total",
      help: "Requests and clients turned away.",
      labelNames: ["reason"],
      registers,
    });
    this.#overruns = new Counter({
      name: "bossroom_overruns_total",
      help: "Rooms that were ended for the time that they took.",
      labelNames: ["kind"],
      registers,
    });
    this.#closeWindow();
  }

  overran(kind: string): void {
    this.#overruns.inc({ kind });
  }

  stepped(costMs: number): void {
    this.#steps++;
    this.#stepMs += costMs;
    this.#stepCost.record(Math.max(1, Math.round(costMs * 1e6)));
  }

  refused(reason: string): void {
    this.#refusals.inc({ reason });
  }

  scriptsCut(count: number): void {
    this.#scriptCuts += count;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#loopDelay.disable();
  }

  #closeWindow(): void {
    publish(this.#costGauge, this.#stepCost, 0);
    // The monitor reports the time between two runs of its timer, of which this much is not delay.
    publish(this.#loopGauge, this.#loopDelay, LOOP_RESOLUTION_MS / 1000);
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
    return rates.length === 0 ? 0 : rates.reduce((sum, rate) => sum + rate, 0) / rates.length;
  }
}

function publish(gauge: Gauge<"quantile">, nanoseconds: NativeHistogram, baselineSeconds: number): void {
  for (const quantile of QUANTILES) {
    gauge.set({ quantile }, Math.max(0, nanoseconds.percentile(100 * quantile) / 1e9 - baselineSeconds));
  }
  nanoseconds.reset();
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
