import { mkdir, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { REPLAY_EXTENSION } from "./format/index.ts";
import { fileSink } from "./sink.ts";
import { type ReplayMark, ReplayWriter } from "./writer.ts";

const PRUNE_EVERY_MS = 60_000;

export interface ReplayLimits {
  maxBytes: number;
  maxAgeMs: number;
}

/** Where a server keeps its replays, the oldest going first when they pass a limit. */
export class ReplayFolder {
  readonly #path: string;
  readonly #limits: ReplayLimits;
  readonly #onError: (error: unknown) => void;
  /** Those that are still being written. */
  readonly #writers = new Set<ReplayWriter>();
  /** For each file, when it was last written: by its own date, and on the monotonic clock. */
  #written = new Map<string, { mtimeMs: number; atMs: number }>();
  #listedAtMs = Number.NEGATIVE_INFINITY;
  readonly #timer = setInterval(() => void this.prune(), PRUNE_EVERY_MS).unref();

  /** Never rejects: a folder that cannot be written to costs replays, and nothing else. */
  static async open(folder: string, limits: ReplayLimits, onError: (error: unknown) => void): Promise<ReplayFolder> {
    const replays = new ReplayFolder(folder, limits, onError);
    await replays.prune();
    return replays;
  }

  private constructor(folder: string, limits: ReplayLimits, onError: (error: unknown) => void) {
    this.#path = path.resolve(folder);
    this.#limits = limits;
    this.#onError = onError;
  }

  /** Where the replay of a run is or would be. Nothing for an id that could name some other file. */
  pathOf(runId: string): string | undefined {
    return /^[\w-]{1,64}$/.test(runId) ? path.join(this.#path, runId + REPLAY_EXTENSION) : undefined;
  }

  /** With a mark, it goes on with the file that is there. */
  create(runId: string, from?: ReplayMark): ReplayWriter {
    const file = fileSink(path.join(this.#path, runId + REPLAY_EXTENSION));
    const close = async (): Promise<void> => {
      this.#writers.delete(writer);
      await file.close?.();
    };
    const writer = new ReplayWriter({ ...file, close }, this.#onError, from);
    this.#writers.add(writer);
    return writer;
  }

  /** 0 for one that is not there. */
  async sizeOf(runId: string): Promise<number> {
    return (await stat(this.pathOf(runId) ?? "").catch(() => undefined))?.size ?? 0;
  }

  /** Touches only files that end in `.replay`. */
  async prune(): Promise<void> {
    try {
      await mkdir(this.#path, { recursive: true });
      let bytes = 0;
      for (const { file, size, atMs } of await this.#list()) {
        bytes += size;
        const ageMs = performance.now() - atMs;
        const isInUse = [...this.#writers].some(({ name }) => name === path.basename(file));
        if (!isInUse && (bytes > this.#limits.maxBytes || ageMs > this.#limits.maxAgeMs))
          await rm(file, { force: true });
      }
    } catch (error) {
      this.#onError(error);
    }
  }

  /** Settles when all that has been recorded is on disk. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all([...this.#writers].map((writer) => writer.drained()));
  }

  /** Newest first. A file's date gives its age only at the start, since the wall clock may step. */
  async #list(): Promise<{ file: string; size: number; atMs: number }[]> {
    const [nowMs, wallMs] = [performance.now(), Date.now()];
    const files: { file: string; size: number; mtimeMs: number; atMs: number }[] = [];
    for (const name of await readdir(this.#path)) {
      const file = path.join(this.#path, name);
      const stats = name.endsWith(REPLAY_EXTENSION) ? await stat(file).catch(() => undefined) : undefined;
      if (!stats?.isFile()) continue;
      const { size, mtimeMs } = stats;
      const known = this.#written.get(file);
      // One that is new or has changed was written since the last listing.
      const atMs =
        known?.mtimeMs === mtimeMs ? known.atMs : Math.max(this.#listedAtMs, nowMs - Math.max(0, wallMs - mtimeMs));
      files.push({ file, size, mtimeMs, atMs });
    }
    this.#written = new Map(files.map((entry) => [entry.file, entry]));
    this.#listedAtMs = nowMs;
    return files.sort((a, b) => b.atMs - a.atMs || b.mtimeMs - a.mtimeMs);
  }
}
