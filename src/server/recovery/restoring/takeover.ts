import { setTimeout as delay } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { Kysely, Transaction } from "kysely";
import type { Logger } from "pino";
import { REPLAY_START, type ReplayMark } from "../../../replay/writer.ts";
import type { Restoration, RestoredRun, SavedRoom } from "../../../rooms/saving/saved-room.ts";
import type { RoomService } from "../../../rooms/service.ts";
import type { RunResult } from "../../../schema/index.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { isPhysicsLost } from "../../../sim/physics.ts";
import { cutReplay, replaySize, type Tables } from "../../store/index.ts";
import * as rows from "../../store/queries/rooms.ts";
import type { Lease } from "../lease.ts";
import type { RoomWriter } from "../saving/room-writer.ts";
import { StoredRoom } from "../saving/stored-room.ts";
import type { PinnedContents } from "./pinned-contents.ts";
import { Follower, LATEST_TICK } from "./resimulator.ts";

/** How often a successor that has caught up looks whether the room is its own. Players wait for half of it. */
const HANDOVER_POLL_MS = 80;

export type Cause = "crash" | "handover";

export interface TakeoverOptions {
  service: RoomService;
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
  row: rows.Row;
  saved: SavedRoom;
  content: Content;
}

/** One room on its way from the store to this process. */
export class Takeover {
  readonly #options: TakeoverOptions;
  readonly #roomId: string;
  readonly #log: Logger;
  readonly #follower: Follower;

  constructor(options: TakeoverOptions, roomId: string) {
    const { service, signal } = options;
    this.#options = options;
    this.#roomId = roomId;
    this.#log = service.log.child({ roomId });
    this.#follower = new Follower({ scheduler: service.scheduler, signal, read: (work) => this.#read(work) });
  }

  /** Nothing if the room has gone, or needs rules or code that this process lacks. */
  async inspect(): Promise<Restorable | undefined> {
    const row = await this.#read((db) => rows.readRoom(db, this.#roomId));
    if (!row?.saved) return undefined;
    const saved: SavedRoom = JSON.parse(row.saved);
    const read = (): Promise<string | undefined> => this.#read((db) => rows.readContent(db, row.content_hash));
    const content = await this.#options.contents.find(saved, row.content_hash, read);
    return content && { row, saved, content };
  }

  /** For an orphan. It does nothing if another process gets there first. */
  async restore({ row, saved, content }: Restorable): Promise<void> {
    if (!(await this.#write((trx, lease) => rows.claim(trx, lease, row)))) return;
    this.#log.info({ runId: row.run_id, cause: "crash" }, "restoring room");
    await this.#makeRoom({ row: { ...row, generation: row.generation + 1 }, saved, content }, "crash");
  }

  /** For an offer. `onReady` is called once it has caught up, and has only to wait for the owner. */
  async succeed(offered: Restorable, onReady: () => void): Promise<void> {
    const { lease, signal } = this.#options;
    const id = this.#roomId;
    if (!(await this.#write((trx, token) => rows.takeOffer(trx, token, id)))) return;
    this.#log.info({ runId: offered.row.run_id, cause: "handover" }, "restoring room");
    let answer: "offered" | "refused" = "offered";
    try {
      await this.#shadow(offered, onReady);
    } catch (error) {
      this.#follower.dispose();
      if (!signal.aborted) this.#log.error({ err: error }, "the run cannot be followed, and stays where it is");
      if (!signal.aborted) answer = "refused";
    }
    // The owner may pass it on at any moment until this is written.
    const row = await this.#write(async (trx, token) => {
      await rows.answerOffer(trx, token, id, answer);
      return rows.readRoom(trx, id);
    });
    if (row?.lease !== lease.token) return this.#follower.dispose();
    const final = await this.inspect().catch(() => undefined);
    if (final) return this.#makeRoom(final, "handover");
    this.#follower.dispose();
    await this.#write((trx, token) => rows.release(trx, token, row));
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
  async #shadow({ saved: { run }, content }: Restorable, onReady: () => void): Promise<void> {
    const { lease, signal } = this.#options;
    if (run) await this.#follower.follow(run, content, LATEST_TICK);
    await this.#write((trx, token) => rows.answerOffer(trx, token, this.#roomId, "ready"));
    onReady();
    for (;;) {
      await delay(HANDOVER_POLL_MS, undefined, { signal });
      const owners = await this.#read((db) => rows.readOwners(db, this.#roomId));
      if (owners?.successor !== lease.token || owners.lease === null || !this.#options.isReachable()) return;
      if (run) await this.#follower.follow(run, content, LATEST_TICK);
    }
  }

  async #makeRoom({ row, saved, content }: Restorable, cause: Cause): Promise<void> {
    const { service, writer, lease, signal } = this.#options;
    const { id, generation, run_id: runId } = row;
    const record = new StoredRoom(writer, id, { lease, generation, strikes: runId ? row.strikes : 0 });
    try {
      const run = await this.#catchUp(saved, content);
      const restoration: Restoration = { saved, content, record, signal, run };
      signal.throwIfAborted();
      await matchMaker.handleCreateRoom(service.definition.name, { restoration }, undefined, id);
      if (!matchMaker.getLocalRoomById(id)) throw new Error("Another process has listed a room under its id.");
      if (run) this.#follower.letGo();
      this.#log.info({ runId, tick: run?.simulation.tick, cause }, "room restored");
      this.#options.onRestored(cause);
    } catch (error) {
      // It may have been this run that hung, so it keeps its strike.
      if (isPhysicsLost()) return;
      if (signal.aborted) await this.#write((trx, token) => rows.release(trx, token, row));
      else await this.giveUp(`It failed on being restored: ${(error as Error).message}`);
    } finally {
      this.#follower.dispose();
    }
  }

  /** Only as far as the replay goes. The room plays the rest, since the replay needs its pictures. */
  async #catchUp({ run, progress }: SavedRoom, content: Content): Promise<RestoredRun | undefined> {
    if (!run || !progress) return undefined;
    const replay = progress.replay && (await this.#reopenReplay(run.header.id, progress.replay));
    const simulation = await this.#follower.follow(run, content, replay?.tick ?? progress.tick);
    const entries = await this.#follower.readRest();
    return { simulation, replay, entries, resumeSeconds: this.#options.writer.options.resumeSeconds };
  }

  /** What the replay has past its mark may be of ticks that the journal lacks. One that is too short is made anew. */
  async #reopenReplay(runId: string, mark: ReplayMark): Promise<ReplayMark | undefined> {
    const { replays } = this.#options.writer.options;
    const within = (size: number): ReplayMark => (size >= mark.bytes ? mark : REPLAY_START);
    if (replays !== "store") return replays && within(await replays.sizeOf(runId));
    return this.#write(async (trx) => {
      const from = within(await replaySize(trx, runId));
      await cutReplay(trx, runId, from.bytes);
      return from;
    });
  }

  #read<T>(work: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    const { lease, writer, signal } = this.#options;
    return lease.insist(() => writer.options.store.read(work), signal);
  }

  /** Even once the process is stopping, so that no room is left with it. */
  #write<T>(work: (trx: Transaction<Tables>, lease: string) => Promise<T>): Promise<T> {
    const { lease } = this.#options;
    return lease.insist(() => lease.write((trx) => work(trx, lease.token)));
  }
}
