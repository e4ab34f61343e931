import { type Bots, Crew } from "../bots/index.ts";
import { type Controls, SECONDS_PER_TICK } from "../motion/index.ts";
import type { PlayerReplay } from "../replay/player-replay.ts";
import { Recorder } from "../replay/recorder.ts";
import type { ReplayWriter } from "../replay/writer.ts";
import { BossRoomState, type RunOutcome, type RunResult, TICKS_PER_PATCH } from "../schema/index.ts";
import { type MessageCommand, readMessage } from "../sim/messages.ts";
import type { TunedOptions } from "../sim/run.ts";
import { offerTo } from "../sim/ships/upgrades.ts";
import { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import { StateSync } from "../sync/state-sync.ts";
import { IdleTimer } from "./idle-timer.ts";
import { catchUp, type JournalEntry } from "./journal.ts";
import { MessageRates } from "./message-rates.ts";
import { type Participant, type Player, type RunHeader, resultOf } from "./result.ts";
import type { RunProgress, SavedRun } from "./saved-run.ts";

/** What surrounds a run. One outside a room needs none of it. */
export interface RunOptions {
  header?: Run["header"];
  /** Where it is synced to. To be recorded, the state needs an encoder. */
  state?: BossRoomState;
  replay?: ReplayWriter | undefined;
  picture?: PlayerReplay | undefined;
  bots?: Bots | undefined;
}

/** Why a message or a choice did not become a command. */
export interface CommandRejection {
  kind: "invalid" | "tooSoon" | "notNow";
  message: string;
  /** The part that is invalid, such as `fields.spot`. */
  path?: string | undefined;
}

/**
 * One run: its simulation, sync, bots, recording and result. Rooms, `bossroom check`, tests and benchmarks all play
 * through it. It knows nothing of sockets or clocks. Await `loadPhysics()` first.
 */
export class Run {
  readonly header: RunHeader & Pick<RunResult, "replay">;
  readonly simulation: Simulation;
  readonly state: BossRoomState;
  readonly #sync: StateSync;
  readonly #recorder: Recorder | undefined;
  readonly #replay: ReplayWriter | undefined;
  readonly #bots: Bots;
  /** Everyone who has had a ship, by player id. */
  readonly #participants = new Map<string, Participant>();
  /** Those who have one now, by seat. */
  readonly #present = new Map<number, Participant>();
  readonly #rates = new MessageRates();
  #commands: Command[] = [];

  /** It can take a simulation over. If that is under way, `restore` must follow. */
  constructor(start: TunedOptions | Simulation, { header, state, replay, picture, bots }: RunOptions = {}) {
    const known = header ?? { id: "headless", roomId: "", startedAt: new Date().toISOString(), metadata: null };
    this.header = { ...known, ...(replay && { replay: replay.name }) };
    this.simulation = start instanceof Simulation ? start : new Simulation(start);
    this.state = state ?? new BossRoomState();
    this.#sync = new StateSync(this.simulation.world, this.state);
    this.#recorder =
      (replay || picture) && new Recorder({ file: replay, picture }, this.header, this.simulation, this.state);
    this.#replay = replay;
    this.#bots = bots ?? new Crew();
  }

  /** By player id, in the order of the result's `players`. */
  get participants(): ReadonlyMap<string, Readonly<Participant>> {
    return this.#participants;
  }

  /** Every definition that its state has pointed at so far. */
  get definitionsShown(): readonly object[] {
    return this.#sync.shown;
  }

  /** Like every command, it takes effect at the next step. Whoever held the seat has left. */
  join(seat: number, player: Player): void {
    this.#release(seat);
    // A player keeps what they first entered with, or they could take hits in a big hull and be healed in a small one.
    const { ship, loadout, idle } = this.#participants.get(player.id) ?? { ...player, idle: new IdleTimer() };
    const participant = { player, seat, left: false, ship, loadout, idle };
    this.#participants.set(player.id, participant);
    this.#seat(participant);
    this.#commands.push({ type: "join", seat, player: player.id, ship, ...(loadout && { loadout }) });
  }

  leave(seat: number): void {
    this.#release(seat);
    this.#commands.push({ type: "leave", seat });
  }

  abandon(): void {
    this.#commands.push({ type: "abandon" });
  }

  press(seat: number, controls: Controls): void {
    this.#commands.push({ type: "input", seat, controls });
  }

  /** A player's message or, with no `seat`, the backend's signal. Only a valid one reaches the step and the replay. */
  send(message: Omit<MessageCommand, "type">): CommandRejection | undefined {
    const { world } = this.simulation;
    const command = { type: "message", ...message } as const;
    const reading = readMessage(world, command);
    if ("fault" in reading)
      return { kind: reading.isUntimely ? "notNow" : "invalid", message: reading.fault, path: reading.path };
    const waitTicks = this.#rates.take(reading.sender?.record.player ?? "", reading.message, world.tick);
    const seconds = (Math.ceil(10 * waitTicks * SECONDS_PER_TICK) / 10).toFixed(1);
    if (waitTicks > 0) return { kind: "tooSoon", message: `Too many of these. Send the next in ${seconds} s.` };
    // As a replay will read it.
    this.#commands.push(JSON.parse(JSON.stringify(command)));
    return undefined;
  }

  chooseUpgrade(seat: number, upgrade: string): CommandRejection | undefined {
    const { world } = this.simulation;
    const ship = world.ships.find(({ id, present }) => id === seat && present);
    const hasChosen = this.#commands.some((command) => command.type === "upgrade" && command.seat === seat);
    const offer = ship && !hasChosen ? offerTo(world, ship) : undefined;
    if (!offer) return { kind: "notNow", message: "You have no upgrade to choose now." };
    if (!offer.includes(upgrade))
      return { kind: "invalid", message: `That is not on offer. Choose from: ${offer.join(", ")}.` };
    this.#commands.push({ type: "upgrade", seat, upgrade });
    return undefined;
  }

  /** One tick and, when a patch is due, all that goes with it. Returns whether one was. */
  advance(): boolean {
    this.step();
    if (this.simulation.tick % TICKS_PER_PATCH !== 0) return false;
    this.sync();
    this.updateBots();
    return true;
  }

  /** One tick of the simulation. Returns the commands that it was given. */
  step(): readonly Command[] {
    for (const [seat, controls] of this.#bots.takeControls()) this.press(seat, controls);
    const commands = this.#commands;
    this.#commands = [];
    this.#simulate(commands);
    this.#countIdleTime(commands);
    return commands;
  }

  /** Copies the run into the state. Call it just before the patch is encoded. */
  sync(): void {
    this.#sync.copy();
    this.#recorder?.frame();
  }

  /** Lets the bots see the state as last synced. */
  updateBots(): void {
    for (const [seat, upgrade] of this.#bots.look(this.state)) this.chooseUpgrade(seat, upgrade);
  }

  /** The result as it would be if the run ended now. */
  result(outcome: RunOutcome, reason?: string): RunResult {
    return resultOf(this.header, this.simulation.world, this.#participants.values(), outcome, reason);
  }

  /** The final result, which also goes into the replay. */
  decide(outcome: RunOutcome, reason?: string): RunResult {
    const result = this.result(outcome, reason);
    this.#recorder?.decide(result, [...this.#participants.keys()]);
    return result;
  }

  /** Ends the players' replay here, so that they need not wait for a victory's pause. */
  endPicture(): void {
    this.#recorder?.endPicture();
  }

  /** Settles when the replay has all that has happened. */
  async saveReplay(): Promise<void> {
    await this.#recorder?.save();
  }

  save(): SavedRun {
    const { content: _content, ...options } = this.simulation.world.options;
    const participants = Array.from(this.#participants.values(), ({ player, seat, left, ship, loadout }) => {
      const { id, name, userId, skill } = player;
      return { player: { id, name, userId, skill, ship }, seat, left, ship, loadout };
    });
    return { header: this.header, options, participants, commands: this.#commands };
  }

  get progress(): RunProgress {
    const idle = Array.from(this.#participants.values(), (participant) => participant.idle.save());
    return { tick: this.simulation.tick, idle, replay: this.#replay?.mark };
  }

  /** Plays the rest of a journal, so that the replay has it too. It yields when a patch is due. */
  *restore(saved: SavedRun, progress: RunProgress, entries: JournalEntry[], players: Player[]): Generator<void> {
    const { simulation } = this;
    for (const [index, { player, ...part }] of saved.participants.entries()) {
      const present = part.left ? undefined : players.find(({ id }) => id === player.id);
      const participant = { ...part, player: present ?? player, idle: new IdleTimer(progress.idle[index]) };
      this.#participants.set(player.id, participant);
      if (!part.left) this.#seat(participant);
    }
    const step = (commands: readonly Command[]): void => {
      this.#simulate(commands);
      if (simulation.tick > progress.tick) this.#countIdleTime(commands);
    };
    for (const _ of catchUp(simulation, entries, { step })) {
      if (simulation.tick % TICKS_PER_PATCH !== 0) continue;
      this.sync();
      yield;
    }
    if (simulation.tick < progress.tick) throw new Error(`The journal lacks tick ${simulation.tick + 1}.`);
    // Any later tick was given them already.
    if (simulation.tick === progress.tick) this.#commands = saved.commands;
  }

  /** Frees the Rapier world, and ends the replay unless the run goes on elsewhere. The state keeps its picture until `clear`. */
  dispose({ isOver = true } = {}): void {
    this.#recorder?.close({ isOver });
    this.simulation.dispose();
  }

  clear(): void {
    this.#sync.clear();
  }

  #simulate(commands: readonly Command[]): void {
    if (this.#recorder) this.#recorder.step(commands, (seat) => this.#present.get(seat)?.player.name ?? "");
    else this.simulation.step(commands);
  }

  #countIdleTime(commands: readonly Command[]): void {
    for (const { id, alive } of this.simulation.world.ships) {
      const input = commands.findLast((command) => command.type === "input" && command.seat === id);
      this.#present.get(id)?.idle.count(input?.type === "input" ? input.controls : undefined, !alive);
    }
  }

  #seat(participant: Participant): void {
    const { seat, player } = participant;
    this.#present.set(seat, participant);
    if (player.skill) this.#bots.add(seat, player.skill, this.simulation.world.options.seed);
  }

  #release(seat: number): void {
    const holder = this.#present.get(seat);
    if (holder) holder.left = true;
    this.#present.delete(seat);
    this.#bots.remove(seat);
  }
}
