import { toTicks } from "../motion/index.ts";
import type { BossRoomState, RunResult } from "../schema/index.ts";
import { RULES_VERSION } from "../sim/rules-version.ts";
import type { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import { toRecorded } from "./commands.ts";
import type { ReplayHeader, Segment } from "./format/records.ts";
import { writeChanges, writeWhole } from "./frame-writer.ts";
import { JsonBytes } from "./json-bytes.ts";
import { MomentWatcher } from "./moments.ts";
import { segmentJson } from "./packing.ts";
import type { PlayerReplay } from "./player-replay.ts";
import type { ReplayWriter } from "./writer.ts";

const SEGMENT_TICKS = toTicks(2);
const KEYFRAME_TICKS = toTicks(10);
/** The catalogue is in the file once, the lobby holds a party's code, and each frame has its own tick. */
const UNRECORDED = ["tick", "catalogue", "lobby"];

/** Where a run is recorded: whole for its studio, and as a picture for its players. */
export interface Recordings {
  file?: ReplayWriter | undefined;
  picture?: PlayerReplay | undefined;
}

/** Writes one run down as it goes: commands and hashes to verify it, and frames to watch it. */
export class Recorder {
  readonly #file: ReplayWriter | undefined;
  readonly #picture: PlayerReplay | undefined;
  readonly #simulation: Simulation;
  readonly #state: BossRoomState;
  readonly #moments = new MomentWatcher();
  #segment: Omit<Segment, "frames">;
  /** The segment's frames, with commas between them. */
  readonly #frames = new JsonBytes();
  #nextKeyframeTick = 0;
  #lastFrameTick: number | undefined;
  #isClosed = false;

  /** It records from the simulation's next step, which is the one that the file lacks. The state needs an encoder. */
  constructor(
    { file, picture }: Recordings,
    run: Pick<ReplayHeader, "id" | "startedAt">,
    simulation: Simulation,
    state: BossRoomState,
  ) {
    const { content, ...options } = simulation.world.options;
    const header: ReplayHeader = {
      id: run.id,
      startedAt: run.startedAt,
      rulesVersion: RULES_VERSION,
      contentHash: content.hash,
      options,
    };
    file?.start(header, content);
    picture?.start(header, content, simulation.tick);
    // What a restored run has behind it is no news.
    this.#moments.look(simulation.world, () => "", []);
    this.#segment = emptySegment(simulation.tick + 1);
    this.#file = file;
    this.#picture = picture;
    this.#simulation = simulation;
    this.#state = state;
  }

  /** Steps the simulation. Commands are noted first, so that a step that throws can be reproduced. */
  step(commands: readonly Command[], nameOf: (seat: number) => string): void {
    if (this.#segment.hashes.length >= SEGMENT_TICKS) this.#flush();
    this.#segment.commands.push(this.#file ? commands.map(toRecorded) : []);
    this.#simulation.step(commands);
    this.#segment.hashes.push(this.#file ? this.#simulation.hash() : "");
    this.#moments.look(this.#simulation.world, nameOf, this.#segment.moments);
  }

  /** Call it after each sync, and before the patch is encoded. */
  frame(): void {
    const { tick } = this.#state;
    const json = this.#frames;
    const frameStart = json.length;
    // A keyframe opens a segment, so that seeking needs nothing before it.
    const isKey = json.isEmpty && tick >= this.#nextKeyframeTick;
    if (isKey) this.#nextKeyframeTick = this.#segment.firstTick + KEYFRAME_TICKS;
    json.ascii(json.isEmpty ? '{"tick":' : ',{"tick":');
    json.value(tick);
    json.ascii(isKey ? ',"key":true,"state":' : ',"state":');
    const stateStart = json.length;
    if (isKey) writeWhole(json, this.#state, UNRECORDED);
    else writeChanges(json, this.#state, UNRECORDED);
    // A run that is held would otherwise grow for as long as it stands still.
    if (tick === this.#lastFrameTick && json.length - stateStart === "{}".length) json.rewind(frameStart);
    else json.ascii("}");
    this.#lastFrameTick = tick;
  }

  /** `players` is the simulation's name for each player of the result. The studio's metadata stays out of the file. */
  decide(result: RunResult, players: string[]): void {
    this.#segment.verdict = {
      tick: this.#segment.firstTick + this.#segment.hashes.length - 1,
      players,
      result: { ...result, metadata: null },
    };
  }

  /** The file goes on. */
  endPicture(): void {
    this.#picture?.add(this.#frames.peek(), this.#segment, true);
  }

  /** Ends the segment early, and settles when the file has it. */
  async save(): Promise<void> {
    if (!this.#isClosed) this.#flush();
    await this.#file?.drained();
  }

  /** Unless the run is over, the file is left as it is for whoever goes on with it. */
  close({ isOver }: { isOver: boolean }): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#segment.isLast = true;
    if (isOver) this.#flush();
    void this.#file?.close();
  }

  #flush(): void {
    const frames = this.#frames.take();
    const nextTick = this.#segment.firstTick + this.#segment.hashes.length;
    this.#file?.writeSegment(segmentJson(frames, this.#segment), nextTick - 1);
    this.#picture?.add(frames, this.#segment, this.#segment.isLast === true);
    this.#segment = emptySegment(nextTick);
  }
}

function emptySegment(firstTick: number): Omit<Segment, "frames"> {
  return { firstTick, commands: [], hashes: [], moments: [] };
}
