import { Decoder } from "@colyseus/schema";
import seedrandom from "seedrandom";
import type { Driver, Link } from "../../bench/latency/rig.ts";
import { InputPump } from "../../src/client/input-pump.ts";
import { Viewpoint } from "../../src/client/viewpoint.ts";
import { StateEncoder } from "../../src/colyseus/state-encoder.ts";
import type { Controls } from "../../src/motion/index.ts";
import { INPUT_BUFFER_SIZE, InputQueue } from "../../src/rooms/runs/input-queue.ts";
import { PATCH_MS } from "../../src/rooms/scheduling/pace.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import type { Run } from "../../src/run/run.ts";
import { BossRoomState, ShipInput, TICKS_PER_PATCH } from "../../src/schema/index.ts";
import type { SimulationOptions } from "../../src/sim/world.ts";
import { buildCatalogue } from "../../src/sync/catalogue.ts";

const FRAME_MS = 16;
/** A timer fires up to this late. */
const TIMER_SLACK_MS = 2;

/** One direction of a link. What it carries keeps its order. */
type Line = { dueMs: number; deliver(): void }[];

interface Player {
  seat: number;
  up: Line;
  down: Line;
  buffer: { input: ShipInput; sentMs: number }[];
  queue: InputQueue;
  sent: number;
  /** How many inputs the server has taken or dropped, and what the client has heard of that. */
  taken: number;
  confirmed: number;
  decoder: Decoder<BossRoomState>;
  viewpoint: Viewpoint;
  driver: Driver;
  controls: Partial<Controls>;
  frameMs: number;
}

/** A run and its players at the far end of a link, in made-up time. All but the sockets and the timers is the product's. */
export class VirtualRoom {
  readonly run: Run;
  nowMs = 0;
  /** After each step, with the time at which each seat's input was sent, if it had one. */
  afterStep: (sentMs: ReadonlyMap<number, number>) => void = () => {};
  readonly #link: Link;
  readonly #random: () => number;
  readonly #encoder: StateEncoder;
  readonly #players: Player[];
  #patches = 0;
  #patchMs = 0;
  #stalledUntilMs = 0;

  constructor(options: SimulationOptions, link: Link, ship: string, players: number) {
    const state = new BossRoomState({ phase: "playing", catalogue: buildCatalogue(options.content) });
    this.#link = link;
    this.#random = seedrandom.alea(`link ${options.seed}`);
    this.#encoder = new StateEncoder(state);
    const seats = Array.from({ length: players }, () => ({ ship, skill: "idle" as const }));
    this.run = startBotRun(options, seats, { state });
    this.#players = seats.map((_, index) => this.#connect(index + 1));
  }

  drive(seat: number, driver: Driver): void {
    (this.#players[seat - 1] as Player).driver = driver;
  }

  /** Holds back everything, both ways, for this long from now. */
  stall(ms: number): void {
    this.#stalledUntilMs = this.nowMs + ms;
  }

  pass(seconds: number): void {
    for (const endMs = this.nowMs + seconds * 1000; this.nowMs < endMs; this.nowMs++) {
      for (const { up, down } of this.#players) for (const line of [up, down]) this.#deliver(line);
      if (this.nowMs >= this.#patchMs) this.#patch();
      for (const player of this.#players) if (this.nowMs >= player.frameMs) this.#frame(player);
    }
  }

  #connect(seat: number): Player {
    const decoder = new Decoder(new BossRoomState());
    this.#encoder.discardChanges();
    decoder.decode(this.#encoder.encodeAll());
    const data = new ShipInput();
    const send = (): number => {
      const sent = { input: data.clone(), sentMs: this.nowMs };
      this.#send(player.up, () => {
        if (player.buffer.push(sent) > INPUT_BUFFER_SIZE && player.buffer.shift()) player.taken++;
      });
      return ++player.sent;
    };
    const pump = new InputPump({
      data,
      send,
      get pendingCount() {
        return player.sent - player.confirmed;
      },
    });
    const player: Player = {
      ...{ seat, up: [], down: [], buffer: [], queue: new InputQueue(), sent: 0, taken: 0, confirmed: 0 },
      ...{
        decoder,
        viewpoint: new Viewpoint(pump),
        driver: () => ({}),
        controls: {},
        frameMs: 300 + this.#random() * PATCH_MS,
      },
    };
    return player;
  }

  #patch(): void {
    this.#patchMs = ++this.#patches * PATCH_MS + this.#random() * TIMER_SLACK_MS;
    for (let tick = 1; tick <= TICKS_PER_PATCH; tick++) {
      const sentMs = new Map<number, number>();
      for (const player of this.#players) {
        const next = (): ShipInput | undefined => {
          const oldest = player.buffer.shift();
          if (!oldest) return undefined;
          player.taken++;
          sentMs.set(player.seat, oldest.sentMs);
          return oldest.input;
        };
        const buffer = {
          next,
          get size() {
            return player.buffer.length;
          },
        };
        const controls = player.queue.take(buffer, tick === TICKS_PER_PATCH);
        if (controls) this.run.press(player.seat, controls);
      }
      this.run.step();
      this.afterStep(sentMs);
    }
    this.run.sync();
    const bytes = Uint8Array.from(this.#encoder.encodeChanges());
    this.#encoder.discardChanges();
    for (const player of this.#players) {
      const { taken } = player;
      this.#send(player.down, () => {
        player.confirmed = taken;
        player.decoder.decode(bytes);
        player.viewpoint.onPatch(player.decoder.state, player.seat);
      });
    }
  }

  #frame(player: Player): void {
    const { viewpoint, decoder, seat, controls } = player;
    player.frameMs = this.nowMs + FRAME_MS + Math.floor(this.#random() * TIMER_SLACK_MS);
    player.controls = player.driver(viewpoint.frame(decoder.state, seat, this.nowMs, controls), seat);
  }

  #send(line: Line, deliver: () => void): void {
    const { roundTripMs, jitterMs } = this.#link;
    line.push({ dueMs: this.nowMs + (roundTripMs + (2 * this.#random() - 1) * jitterMs) / 2, deliver });
  }

  #deliver(line: Line): void {
    while (line[0] && Math.max(line[0].dueMs, this.#stalledUntilMs) <= this.nowMs) line.shift()?.deliver();
  }
}
