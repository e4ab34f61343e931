import { Crew } from "../bots/index.ts";
import type { Controls } from "../motion/index.ts";
import { Recorder } from "../replay/recorder.ts";
import type { ReplayWriter } from "../replay/writer.ts";
import type { BossRoomState, RunOutcome, RunResult } from "../schema/index.ts";
import { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import type { SimulationOptions } from "../sim/world.ts";
import { StateSync } from "../sync/state-sync.ts";
import { type Participant, type RunHeader, resultOf } from "./result.ts";
import type { Occupant } from "./seats.ts";

/** Each is in the run's result, and a guest is a new one with every join. */
export const MAX_PARTICIPANTS = 256;

/** One run in a room: its simulation, its bots and who took part. It knows nothing of sockets. */
export class Match {
  readonly header: RunHeader;
  readonly simulation: Simulation;
  readonly #state: BossRoomState;
  readonly #sync: StateSync;
  readonly #recorder: Recorder | undefined;
  readonly #crew = new Crew();
  readonly #participants = new Map<string, Participant>();
  #commands: Command[] = [];
  #isRunning = true;

  constructor(header: RunHeader, options: SimulationOptions, state: BossRoomState, replay: ReplayWriter | undefined) {
    this.header = header;
    this.simulation = new Simulation(options);
    this.#state = state;
    this.#sync = new StateSync(this.simulation.world, state);
    this.#recorder = replay && new Recorder(replay, header, this.simulation, state);
  }

  /** Until `stop`, and so through the victory period. */
  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** Whether so many have come and gone that only they may come again. */
  get isOverrun(): boolean {
    return this.#participants.size >= MAX_PARTICIPANTS;
  }

  hasSeen(player: string): boolean {
    return this.#participants.has(player);
  }

  /** Takes effect at the next step. Whoever held the seat before has left. */
  seat(seat: number, occupant: Occupant): void {
    this.#release(seat);
    const { player, ship, loadout, skill } = occupant;
    this.#participants.set(player, { occupant, seat, left: false });
    this.#commands.push({ type: "join", seat, player, ship, ...(loadout && { loadout }) });
    if (skill) this.#crew.add(seat, skill, this.simulation.world.options.seed);
  }

  unseat(seat: number): void {
    this.#release(seat);
    this.#commands.push({ type: "leave", seat });
  }

  abandon(): void {
    this.#commands.push({ type: "abandon" });
  }

  press(seat: number, controls: Controls): void {
    this.#commands.push({ type: "input", seat, controls });
  }

  step(): void {
    for (const [seat, controls] of this.#crew.controls) this.press(seat, controls);
    const commands = this.#commands;
    this.#commands = [];
    if (this.#recorder) this.#recorder.step(commands, (seat) => this.#holderOf(seat)?.occupant.name ?? "");
    else this.simulation.step(commands);
  }

  /** Copies the run into the state, and lets the bots see it. */
  sync(): void {
    this.#sync.copy();
    this.#recorder?.frame();
    this.#crew.look(this.#state);
  }

  result(outcome: RunOutcome, reason?: string): RunResult {
    return resultOf(this.header, this.simulation.world, this.#participants.values(), outcome, reason);
  }

  /** The final result, which also goes into the replay. */
  decide(outcome: RunOutcome, reason?: string): RunResult {
    const result = this.result(outcome, reason);
    this.#recorder?.decide(result, [...this.#participants.keys()]);
    return result;
  }

  /** Frees the Rapier world. The state keeps its last picture until `clear`. */
  stop(): void {
    this.#isRunning = false;
    void this.#recorder?.close();
    this.simulation.dispose();
  }

  clear(): void {
    this.#sync.clear();
  }

  #release(seat: number): void {
    this.#crew.remove(seat);
    const holder = this.#holderOf(seat);
    if (holder) holder.left = true;
  }

  #holderOf(seat: number): Participant | undefined {
    return [...this.#participants.values()].find((participant) => participant.seat === seat && !participant.left);
  }
}
