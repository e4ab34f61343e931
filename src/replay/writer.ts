import { type FileHandle, open } from "node:fs/promises";
import { basename } from "node:path";
import type { Content } from "../sim/definitions/content.ts";
import { buildCatalogue } from "../sync/catalogue.ts";
import { filePrefix, MAX_UNPACKED_BYTES } from "./format/container.ts";
import type { ReplayContent } from "./format/records.ts";
import { type Packed, pack, packRecord } from "./packing.ts";

/** A minute of segments. A disk that is this far behind is not going to catch up. */
const MAX_WAITING_CHUNKS = 30;

const packedContents = new WeakMap<Content, Promise<Packed>>();

/**
 * Appends records to a replay file, packing and writing them on Node's thread pool. It never throws: after a failure
 * it reports once and drops the rest, which leaves a file that plays up to that point.
 */
export class ReplayWriter {
  /** The file's name, without its folder. */
  readonly name: string;
  readonly #onError: (error: unknown) => void;
  readonly #onClosed: (() => void) | undefined;
  #file: FileHandle | undefined;
  #done: Promise<void> = Promise.resolve();
  #waiting = 0;
  #unpackedBytes = 0;
  #hasFailed = false;

  constructor(path: string, onError: (error: unknown) => void, onClosed?: () => void) {
    this.name = basename(path);
    this.#onError = onError;
    this.#onClosed = onClosed;
    this.#enqueue(async () => {
      this.#file = await open(path, "wx");
      return { bytes: filePrefix(), unpackedBytes: 0 };
    });
  }

  write(record: object): void {
    this.writeJson(Buffer.from(JSON.stringify(record)));
  }

  writeJson(json: Buffer): void {
    this.#enqueue(() => pack(json));
  }

  /** Packed once for all the runs of one content. */
  writeContent(content: Content): void {
    this.#enqueue(() => {
      const known = packedContents.get(content);
      const packed =
        known ?? packRecord({ catalogue: buildCatalogue(content).toJSON(), ...content.source } satisfies ReplayContent);
      packedContents.set(content, packed);
      return packed;
    });
  }

  /** Settles when everything so far is written. A run that is played faster than real time waits on this. */
  drained(): Promise<void> {
    return this.#done;
  }

  async close(): Promise<void> {
    await this.#done;
    await this.#file?.close().catch((error: unknown) => this.#fail(error));
    this.#onClosed?.();
  }

  #enqueue(prepare: () => Promise<Packed>): void {
    if (this.#waiting >= MAX_WAITING_CHUNKS) this.#fail(new Error("The disk is too slow for replays."));
    if (this.#hasFailed) return;
    this.#waiting++;
    this.#done = this.#done
      .then(async () => {
        if (this.#hasFailed) return;
        const { bytes, unpackedBytes } = await prepare();
        this.#unpackedBytes += unpackedBytes;
        if (this.#unpackedBytes > MAX_UNPACKED_BYTES)
          throw new Error("The replay has reached its limit of 512 MB unpacked.");
        await this.#file?.writeFile(bytes);
        this.#waiting--;
      })
      .catch((error: unknown) => this.#fail(error));
  }

  #fail(error: unknown): void {
    if (!this.#hasFailed) this.#onError(error);
    this.#hasFailed = true;
  }
}
