import { Crew } from "../bots/index.ts";
import { Recorder } from "../replay/recorder.ts";
import type { ReplayWriter } from "../replay/writer.ts";
import { BossRoomState, type BotSkill, type RunOutcome, TICKS_PER_PATCH } from "../schema/index.ts";
import type { Loadout } from "../sim/ships/loadout.ts";
import { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import type { SimulationOptions } from "../sim/world.ts";
import { playerFigures, runFigures } from "../sync/figures.ts";
import { StateSync } from "../sync/state-sync.ts";
import { DistantCrew } from "./distant-crew.ts";

export interface HeadlessSeat {
  /** By default, the content's ships in turn. */
  ship?: string | undefined;
  loadout?: Loadout | undefined;
  /** An `idle` ship presses nothing. */
  skill: BotSkill | "idle";
}

export interface HeadlessOptions {
  /** Each bot's round trip. */
  latencyMs?: number;
  replay?: ReplayWriter | undefined;
}

/** A run played by bots with no room and no sockets, as fast as it will go. Await `loadPhysics()` first. */
export class HeadlessRun {
  readonly simulation: Simulation;
  readonly state = new BossRoomState();
  readonly #sync: StateSync;
  readonly #crew: Crew | DistantCrew;
  readonly #recorder: Recorder | undefined;
  readonly #header = { id: "headless", startedAt: new Date().toISOString() };
  #joins: Command[];

  constructor(options: SimulationOptions, party: readonly HeadlessSeat[], { latencyMs, replay }: HeadlessOptions = {}) {
    const shipIds = [...options.content.ships.keys()];
    this.simulation = new Simulation(options);
    this.#sync = new StateSync(this.simulation.world, this.state);
    this.#crew = latencyMs ? new DistantCrew(latencyMs) : new Crew();
    this.#recorder = replay && new Recorder(replay, this.#header, this.simulation, this.state);
    this.#joins = party.map(({ ship, loadout, skill }, position) => {
      const seat = position + 1;
      if (skill !== "idle") this.#crew.add(seat, skill, options.seed);
      return {
        type: "join",
        seat,
        player: nameOf(seat),
        ship: ship ?? (shipIds[position % shipIds.length] as string),
        ...(loadout && { loadout }),
      };
    });
  }

  /** One tick. Its three parts are there for a caller that measures or copies it. */
  step(): void {
    if (this.serve(this.takeCommands())) this.look();
  }

  takeCommands(): Command[] {
    const controls = this.#crew instanceof DistantCrew ? this.#crew.deliver() : this.#crew.controls;
    const commands = this.#joins;
    this.#joins = [];
    for (const [seat, pressed] of controls) commands.push({ type: "input", seat, controls: pressed });
    return commands;
  }

  /** What a room does in a tick. Returns whether there is a patch to send. */
  serve(commands: readonly Command[]): boolean {
    if (this.#recorder) this.#recorder.step(commands, nameOf);
    else this.simulation.step(commands);
    if (this.simulation.world.endTick === this.simulation.tick) this.#decide(this.simulation.outcome);
    if (this.simulation.tick % TICKS_PER_PATCH !== 0) return false;
    this.#sync.copy();
    this.#recorder?.frame();
    return true;
  }

  look(): void {
    this.#crew.look(this.state);
  }

  /** Ends the replay, if there is one. A run that is not decided goes down as aborted. */
  async closeReplay(): Promise<void> {
    if (!this.simulation.outcome) this.#decide();
    await this.#recorder?.close();
  }

  dispose(): void {
    this.simulation.dispose();
  }

  #decide(outcome: RunOutcome = "aborted"): void {
    if (!this.#recorder) return;
    const { world } = this.simulation;
    const players = world.ships.map(({ id, record: { player, ship } }) => {
      const seat = { userId: null, name: player, seat: String(id), ship, bot: true, left: false, connected: true };
      return { ...seat, ...playerFigures(world, player) };
    });
    const origin = { ...this.#header, roomId: "", metadata: null, contentHash: world.content.hash };
    const names = players.map(({ name }) => name);
    this.#recorder.decide({ version: 1, ...origin, outcome, ...runFigures(world), players }, names);
  }
}

function nameOf(seat: number): string {
  return `bot ${seat}`;
}
