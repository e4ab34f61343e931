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
import type { PictureReplay } from "./picture.ts";
import type { ReplayWriter } from "./writer.ts";

/** The most that a crash can lose. */
const SEGMENT_TICKS = toTicks(2);
const KEYFRAME_TICKS = toTicks(10);
/** The catalogue is in the file once, the lobby holds a party's code, and each frame has its own tick. */
const UNRECORDED = ["tick", "catalogue", "lobby"];

/** Where a run is recorded: whole for its studio, and as a picture for its players. */
export interface Recordings {
  file?: ReplayWriter | undefined;
  picture?: PictureReplay | undefined;
}

/** Writes one run down as it goes: commands and hashes to verify it, and frames to watch it. */
export class Recorder {
  readonly #file: ReplayWriter | undefined;
  readonly #picture: PictureReplay | undefined;
  readonly #simulation: Simulation;
  readonly #state: BossRoomState;
  readonly #moments = new MomentWatcher();
  #segment = emptySegment(1);
  /** The segment's frames, with commas between them. */
  readonly #frames = new JsonBytes();
  #nextKeyframeTick = 0;
  #lastFrameTick: number | undefined;

  /** Make it before the simulation's first step. The state needs an encoder. */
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
    file?.write(header);
    file?.writeContent(content);
    picture?.start(header, content);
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

  close(): Promise<void> | undefined {
    this.#segment.isLast = true;
    this.#flush();
    return this.#file?.close();
  }

  #flush(): void {
    const frames = this.#frames.take();
    this.#file?.writeJson(segmentJson(frames, this.#segment));
    this.#picture?.add(frames, this.#segment, this.#segment.isLast === true);
    this.#segment = emptySegment(this.#segment.firstTick + this.#segment.hashes.length);
  }
}

function emptySegment(firstTick: number): Omit<Segment, "frames"> {
  return { firstTick, commands: [], hashes: [], moments: [] };
}
