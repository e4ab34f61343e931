import type { Content } from "../sim/definitions/content.ts";
import { buildCatalogue } from "../sync/catalogue.ts";
import { filePrefix } from "./format/container.ts";
import type { ReplayContent, ReplayHeader, Segment } from "./format/records.ts";
import { pack, packRecord, segmentJson } from "./packing.ts";

/** About an hour of a usual fight. A longer one is cut off there. */
const MAX_PICTURE_BYTES = 16 * 1024 * 1024;

/** What all the pictures of a process may still take. */
export interface MemoryBudget {
  freeBytes: number;
}

const packedCatalogues = new WeakMap<Content, Promise<Uint8Array>>();

/**
 * A replay for players, kept in memory. It is built only from what their game was sent anyway, and never from a stored
 * replay by leaving things out: so a record that gains a private field cannot leak it.
 */
export class PlayerReplay {
  readonly #budget: MemoryBudget;
  readonly #onError: (error: unknown) => void;
  #chunks: Uint8Array[] = [filePrefix()];
  #done: Promise<void> = Promise.resolve();
  /** What it has taken from the budget: its segments. */
  #takenBytes = 0;
  #hasEnded = false;
  #isCut = false;

  constructor(budget: MemoryBudget, onError: (error: unknown) => void) {
    this.#budget = budget;
    this.#onError = onError;
  }

  /** It was cut off before its first picture. */
  get isLost(): boolean {
    return this.#isCut && this.#takenBytes === 0;
  }

  /** A restored run has no pictures of its first `missedTicks`. */
  start({ id, startedAt, rulesVersion, contentHash, options }: ReplayHeader, content: Content, missedTicks = 0): void {
    const known = { id, startedAt, rulesVersion, contentHash };
    const header: ReplayHeader = { ...known, options: { seed: "", mode: options.mode }, pictureOnly: true };
    this.#enqueue(async () => {
      this.#chunks.push((await packRecord(header)).bytes, await packCatalogue(content));
    });
    if (missedTicks > 0)
      this.add(
        Buffer.alloc(0),
        { firstTick: 1, commands: Array(missedTicks).fill([]), hashes: [], moments: [] },
        false,
      );
  }

  /** Each tick has an empty list of commands and an empty hash, since readers count those. */
  add(frames: Buffer, { firstTick, commands, moments }: Omit<Segment, "frames">, isLast: boolean): void {
    if (this.#hasEnded || this.#isCut) return;
    this.#hasEnded = isLast;
    const blanks = { commands: commands.map(() => []), hashes: commands.map(() => "") };
    const json = segmentJson(frames, { firstTick, ...blanks, moments, isLast });
    this.#enqueue(async () => this.#keep((await pack(json)).bytes));
  }

  /** Once all that was added is packed: at most `length` bytes of the file, and its whole size. */
  async read(offset: number, length: number): Promise<{ bytes: Uint8Array; size: number }> {
    await this.#done;
    const parts: Uint8Array[] = [];
    let size = 0;
    for (const chunk of this.#chunks) {
      const [from, to] = [Math.max(0, offset - size), offset + length - size];
      if (from < chunk.length && to > 0) parts.push(chunk.subarray(from, to));
      size += chunk.length;
    }
    return { bytes: Buffer.concat(parts), size };
  }

  /** Gives its memory back. */
  free(): void {
    this.#isCut = true;
    this.#chunks = [];
    this.#budget.freeBytes += this.#takenBytes;
    this.#takenBytes = 0;
  }

  #keep(chunk: Uint8Array): void {
    this.#isCut ||= chunk.length > Math.min(this.#budget.freeBytes, MAX_PICTURE_BYTES - this.#takenBytes);
    if (this.#isCut) return;
    this.#budget.freeBytes -= chunk.length;
    this.#takenBytes += chunk.length;
    this.#chunks.push(chunk);
  }

  #enqueue(work: () => Promise<void>): void {
    this.#done = this.#done.then(work).catch((error: unknown) => {
      this.#isCut = true;
      this.#onError(error);
    });
  }
}

/** Once for all the runs of one content. */
function packCatalogue(content: Content): Promise<Uint8Array> {
  const record = (): ReplayContent => ({ catalogue: buildCatalogue(content).toJSON(), packs: [], mechanics: [] });
  const packed = packedCatalogues.get(content) ?? packRecord(record()).then(({ bytes }) => bytes);
  packedCatalogues.set(content, packed);
  return packed;
}
