import { setTimeout as delay } from "node:timers/promises";
import type { Kysely, Transaction } from "kysely";
import type { Logger } from "pino";
import { createRoomWithId } from "../../../colyseus/matchmaking.ts";
import { REPLAY_START, type ReplayMark } from "../../../replay/writer.ts";
import type { Restoration, RestoredRun, SavedRoom } from "../../../rooms/saving/saved-room.ts";
import type { RunResult } from "../../../schema/index.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { isPhysicsLost } from "../../../sim/physics.ts";
import { replaySize, type Tables, truncateReplay } from "../../store/index.ts";
import { readContent } from "../../store/queries/contents.ts";
import * as rows from "../../store/queries/rooms.ts";
import type { RecoveryContext } from "../context.ts";
import type { Lease } from "../lease.ts";
import { BufferedRecord } from "../saving/buffered-record.ts";
import type { RoomWriter } from "../saving/room-writer.ts";
import type { PinnedContents } from "./pinned-contents.ts";
import { LATEST_TICK, Resimulator } from "./resimulator.ts";

/** How often a successor that has caught up checks whether it owns the room. On average, players wait half of this. */
const HANDOVER_POLL_MS = 80;

export type Cause = "crash" | "handover";

export interface TakeoverOptions extends RecoveryContext {
  writer: RoomWriter;
  contents: PinnedContents;
  lease: Lease;
  /** Aborts with the lease, and when this process starts to stop. */
  signal: AbortSignal;
  /** Whether players could find a room that this process made. */
  isReachable(): boolean;
  onRestored(cause: Cause): void;
  onGivenUp(): void;
}

/** A room's row, which this process is able to restore. */
export interface Restorable {
  row: rows.RoomRow;
  saved: SavedRoom;
  content: Content;
}

/** Brings one room from the store to this process: an orphan, or the successor's half of a handover. */
export class Takeover {
  readonly #options: TakeoverOptions;
  readonly #roomId: string;
  readonly #log: Logger;
  readonly #resimulator: Resimulator;

  constructor(options: TakeoverOptions, roomId: string) {
    const { service, log, signal } = options;
    this.#options = options;
    this.#roomId = roomId;
    this.#log = log.child({ roomId });
    this.#resimulator = new Resimulator({ scheduler: service.scheduler, signal, read: (work) => this.#read(work) });
  }

  /** Nothing if the room has gone, or needs rules or code that this process lacks. */
  async load(): Promise<Restorable | undefined> {
    const row = await this.#read((db) => rows.readRoom(db, this.#roomId));
    if (!row?.saved) return undefined;
    const saved: SavedRoom = JSON.parse(row.saved);
    const read = (): Promise<string | undefined> => this.#read((db) => readContent(db, row.content_hash));
    const content = await this.#options.contents.find(saved, row.content_hash, read);
    return content && { row, saved, content };
  }

  /** Does nothing if another process gets there first. */
  async restoreOrphan({ row, saved, content }: Restorable): Promise<void> {
    if (!(await this.#write((trx, lease) => rows.claimOrphan(trx, lease, row)))) return;
    this.#log.info({ runId: row.run_id, cause: "crash" }, "restoring room");
    await this.#createRoom({ row: { ...row, generation: row.generation + 1 }, saved, content }, "crash");
  }

  /** `onReady` is called once the run has caught up, and has only to wait for the owner. */
  async acceptOffer(offered: Restorable, onReady: () => void): Promise<void> {
    const { lease, signal } = this.#options;
    const id = this.#roomId;
    if (!(await this.#write((trx, token) => rows.takeOffer(trx, token, id)))) return;
    this.#log.info({ runId: offered.row.run_id, cause: "handover" }, "restoring room");
    let answer: "offered" | "refused" = "offered";
    try {
      await this.#keepUp(offered, onReady);
    } catch (error) {
      this.#resimulator.dispose();
      if (!signal.aborted) {
        this.#log.error({ err: error }, "the run cannot be followed, and stays where it is");
        answer = "refused";
      }
    }
    // The owner may transfer it at any moment until this is written.
    const row = await this.#write(async (trx, token) => {
      await rows.answerOffer(trx, token, id, answer);
      return rows.readRoom(trx, id);
    });
    if (row?.lease !== lease.token) return this.#resimulator.dispose();
    const final = await this.load().catch(() => undefined);
    if (final) return this.#createRoom(final, "handover");
    this.#resimulator.dispose();
    await this.#write((trx, token) => rows.releaseOrphan(trx, token, row));
  }

  /** Ends the room for good. If it had a run, or was an order that waited, its checkpoint becomes the result. */
  async giveUp(why: string): Promise<void> {
    let tried: RunResult | undefined;
    const result = await this.#write(async (trx, lease) => {
      tried = await rows.giveUp(trx, lease, this.#roomId, tried);
      return tried;
    });
    if (!result) return;
    this.#log.warn({ runId: result.id, why }, "run given up");
    this.#options.onGivenUp();
    this.#options.writer.results.stored([result], []);
  }

  /** Keeps up with the run for as long as this process is the room's successor. */
  async #keepUp({ saved: { run }, content }: Restorable, onReady: () => void): Promise<void> {
    const { lease, signal } = this.#options;
    if (run) await this.#resimulator.simulateTo(run, content, LATEST_TICK);
    await this.#write((trx, token) => rows.answerOffer(trx, token, this.#roomId, "ready"));
    onReady();
    for (;;) {
      await delay(HANDOVER_POLL_MS, undefined, { signal });
      const owners = await this.#read((db) => rows.readOwners(db, this.#roomId));
      if (owners?.successor !== lease.token || owners.lease === null || !this.#options.isReachable()) return;
      if (run) await this.#resimulator.simulateTo(run, content, LATEST_TICK);
    }
  }

  async #createRoom({ row, saved, content }: Restorable, cause: Cause): Promise<void> {
    const { service, writer, lease, signal } = this.#options;
    const { id, generation, run_id: runId } = row;
    const record = new BufferedRecord(this.#options, writer, id, {
      lease,
      generation,
      strikes: runId ? row.strikes : 0,
    });
    try {
      const run = await this.#catchUp(saved, content);
      const restoration: Restoration = { saved, content, record, signal, run };
      signal.throwIfAborted();
      if (!(await createRoomWithId(service.definition.name, id, { restoration })))
        throw new Error("Another process has listed a room under its id.");
      if (run) this.#resimulator.detach();
      this.#log.info({ runId, tick: run?.simulation.tick, cause }, "room restored");
      this.#options.onRestored(cause);
    } catch (error) {
      // It may have been this run that hung, so it keeps its strike.
      if (isPhysicsLost()) return;
      if (signal.aborted) await this.#write((trx, token) => rows.releaseOrphan(trx, token, row));
      else await this.giveUp(`It failed on being restored: ${(error as Error).message}`);
    } finally {
      this.#resimulator.dispose();
    }
  }

  /** Only as far as the replay goes. The room plays the rest, since the replay needs its pictures. */
  async #catchUp({ run, progress }: SavedRoom, content: Content): Promise<RestoredRun | undefined> {
    if (!run || !progress) return undefined;
    const replay = progress.replay && (await this.#reopenReplay(run.header.id, progress.replay));
    const simulation = await this.#resimulator.simulateTo(run, content, replay?.tick ?? progress.tick);
    const entries = await this.#resimulator.readRest();
    return { simulation, replay, entries, resumeSeconds: this.#options.resumeSeconds };
  }

  /** What the replay has past its mark may be of ticks that the journal lacks. One that is too short starts again. */
  async #reopenReplay(runId: string, mark: ReplayMark): Promise<ReplayMark | undefined> {
    const { replays } = this.#options;
    const markFor = (size: number): ReplayMark => (size >= mark.bytes ? mark : REPLAY_START);
    if (replays !== "store") return replays && markFor(await replays.sizeOf(runId));
    return this.#write(async (trx) => {
      const from = markFor(await replaySize(trx, runId));
      await truncateReplay(trx, runId, from.bytes);
      return from;
    });
  }

  #read<T>(work: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    const { lease, store, signal } = this.#options;
    return lease.retry(() => store.read(work), signal);
  }

  /** Retries even once the process is stopping, so that no room is left under its lease. */
  #write<T>(work: (trx: Transaction<Tables>, lease: string) => Promise<T>): Promise<T> {
    const { lease } = this.#options;
    return lease.retry(() => lease.write((trx) => work(trx, lease.token)));
  }
}
