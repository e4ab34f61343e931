import { z } from "zod";
import { type Chunk, corrupt, ReplayError, splitChunks, unpack } from "./container.ts";
import {
  contentSchema,
  headerSchema,
  type Moment,
  type ReplayContent,
  type ReplayHeader,
  type Segment,
  segmentSchema,
  type Verdict,
} from "./records.ts";

/** An opened replay. Segments stay packed until they are asked for, so an hour's run takes little memory. */
export interface Replay {
  header: ReplayHeader;
  content: ReplayContent;
  /** The last tick that was simulated. */
  lastTick: number;
  /** Whether the file stops before the run did, as after a crash. */
  isCut: boolean;
  /** Whether the step after `lastTick` threw. Its commands are there, but no hash. */
  endsInFault: boolean;
  timeline: Moment[];
  verdict: Verdict | undefined;
  /** For each segment, the tick of its keyframe if it has one. */
  keyframeTicks: (number | undefined)[];
  segment(index: number): Promise<Segment>;
}

/** Checks the whole file, and rejects with a `ReplayError` if it is foreign, too new, too large or corrupt. */
export async function openReplay(file: Uint8Array): Promise<Replay> {
  const [first, second, ...rest] = splitChunks(file);
  if (!first || !second) throw new ReplayError("This replay was cut off before the run began.");
  const replay: Replay = {
    header: await readChunk(first, headerSchema, "its header"),
    content: await readChunk(second, contentSchema, "its content"),
    lastTick: 0,
    isCut: true,
    endsInFault: false,
    timeline: [],
    verdict: undefined,
    keyframeTicks: [],
    segment: (index) => readChunk(rest[index] as Chunk, segmentSchema, `segment ${index + 1}`),
  };
  for (const index of rest.keys()) {
    const { firstTick, commands, hashes, frames, moments, verdict, isLast } = await replay.segment(index);
    if (firstTick !== replay.lastTick + 1 || commands.length < hashes.length) {
      throw new ReplayError(
        `This replay is corrupt: segment ${index + 1} does not follow on from tick ${replay.lastTick}.`,
      );
    }
    replay.lastTick += hashes.length;
    replay.isCut = !isLast;
    replay.endsInFault = commands.length > hashes.length;
    replay.timeline = replay.timeline.concat(moments);
    replay.verdict ??= verdict;
    replay.keyframeTicks.push(frames.find(({ key }) => key)?.tick);
  }
  return replay;
}

async function readChunk<T>(chunk: Chunk, schema: z.ZodType<T>, what: string): Promise<T> {
  try {
    return schema.parse(JSON.parse(await unpack(chunk)));
  } catch (cause) {
    const field = cause instanceof z.ZodError ? cause.issues[0]?.path.join(".").slice(0, 80) : undefined;
    throw corrupt(`${what} cannot be read${field ? `, at ${field}` : ""}`, cause);
  }
}
