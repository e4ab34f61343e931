import type { Content } from "../sim/definitions/content.ts";
import { buildCatalogue } from "../sync/catalogue.ts";
import { filePrefix, MAX_UNPACKED_BYTES } from "./format/container.ts";
import type { ReplayContent, ReplayHeader } from "./format/records.ts";
import { type Packed, pack, packRecord } from "./packing.ts";
import type { ReplaySink } from "./sink.ts";

/** A minute of segments. A disk that is this far behind is not going to catch up. */
const MAX_WAITING_CHUNKS = 30;

/** A place between two segments, from which a restored run goes on with its replay. */
export interface ReplayMark {
  tick: number;
  bytes: number;
  unpackedBytes: number;
}

export const REPLAY_START: ReplayMark = { tick: 0, bytes: 0, unpackedBytes: 0 };

const packedContents = new WeakMap<Content, Promise<Packed>>();

/**
 * Appends records to a replay, packing them on Node's thread pool. It never throws: after a failure it reports once and
 * drops the rest, which leaves a file that plays up to that point.
 */
export class ReplayWriter {
  readonly #sink: ReplaySink;
  readonly #onError: (error: unknown) => void;
  #mark: ReplayMark;
  #done: Promise<void> = Promise.resolve();
  #waiting = 0;
  #hasFailed = false;

  constructor(sink: ReplaySink, onError: (error: unknown) => void, from: ReplayMark = REPLAY_START) {
    this.#sink = sink;
    this.#onError = onError;
    this.#mark = from;
  }

  get name(): string {
    return this.#sink.name;
  }

  /** The end of the last segment that has been written. Nothing once it has failed. */
  get mark(): ReplayMark | undefined {
    return this.#hasFailed ? undefined : this.#mark;
  }

  /** What comes before the first segment. A replay that is being continued has it already. */
  start(header: ReplayHeader, content: Content): void {
    if (this.#mark.bytes > 0) return;
    this.#enqueue(async () => {
      const [first, second] = await Promise.all([packRecord(header), packContent(content)]);
      const bytes = Buffer.concat([filePrefix(), first.bytes, second.bytes]);
      return { bytes, unpackedBytes: first.unpackedBytes + second.unpackedBytes };
    }, 0);
  }

  writeSegment(json: Buffer, lastTick: number): void {
    this.#enqueue(() => pack(json), lastTick);
  }

  /** Settles when everything so far is written. A run that is played faster than real time waits on this. */
  drained(): Promise<void> {
    return this.#done;
  }

  async close(): Promise<void> {
    await this.#done;
    await this.#sink.close?.().catch((error: unknown) => this.#fail(error));
  }

  #enqueue(prepare: () => Promise<Packed>, tick: number): void {
    if (this.#waiting >= MAX_WAITING_CHUNKS) this.#fail(new Error("The disk is too slow for replays."));
    if (this.#hasFailed) return;
    this.#waiting++;
    this.#done = this.#done
      .then(async () => {
        if (this.#hasFailed) return;
        const chunk = await prepare();
        const { bytes, unpackedBytes } = this.#mark;
        if (unpackedBytes + chunk.unpackedBytes > MAX_UNPACKED_BYTES)
          throw new Error("The replay has reached its limit of 512 MB unpacked.");
        await this.#sink.write(chunk.bytes, bytes);
        this.#mark = { tick, bytes: bytes + chunk.bytes.length, unpackedBytes: unpackedBytes + chunk.unpackedBytes };
        this.#waiting--;
      })
      .catch((error: unknown) => this.#fail(error));
  }

  #fail(error: unknown): void {
    if (!this.#hasFailed) this.#onError(error);
    this.#hasFailed = true;
  }
}

/** Once for all the runs of one content. */
function packContent(content: Content): Promise<Packed> {
  const record = (): ReplayContent => ({ catalogue: buildCatalogue(content).toJSON(), ...content.source });
  const packed = packedContents.get(content) ?? packRecord(record());
  packedContents.set(content, packed);
  return packed;
}
