import type { Transaction } from "kysely";
import type { RunResult } from "../../../schema/index.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { appendReplayChunks, type ReplayChunk, type Tables } from "../../store/index.ts";
import { appendJournal } from "../../store/queries/journal.ts";
import { deleteRooms, finishRuns, type RoomFields, transferRooms, upsertRooms } from "../../store/queries/rooms.ts";

/** What one room has yet to write. It is written in one transaction, and writing it again changes nothing. */
export interface Changes {
  roomId: string;
  /** Only the latest counts. */
  row?: RoomFields | undefined;
  /** The content that the row names. */
  content?: Content | undefined;
  journal: Tables["journal"][];
  chunks: ReplayChunk[];
  /** Of the journal and the chunks. */
  bytes: number;
  results: RunResult[];
  /** A closed room's row is deleted. A moved one's passes to its successor, or else becomes an orphan. */
  ending?: "closed" | "moved" | undefined;
}

export function noChanges(roomId: string): Changes {
  return { roomId, journal: [], chunks: [], bytes: 0, results: [] };
}

export function isEmpty({ row, bytes, results, ending }: Changes): boolean {
  return !row && bytes === 0 && results.length === 0 && !ending;
}

export function merged(earlier: Changes, later: Changes): Changes {
  return {
    ...(later.row ? later : earlier),
    journal: earlier.journal.concat(later.journal),
    chunks: earlier.chunks.concat(later.chunks),
    bytes: earlier.bytes + later.bytes,
    results: earlier.results.concat(later.results),
    ending: later.ending ?? earlier.ending,
  };
}

/** A few statements, however many rooms there are. Returns the results whose run had another result already. */
export async function writeChanges(trx: Transaction<Tables>, lease: string, all: Changes[]): Promise<RunResult[]> {
  const results = all.flatMap((changes) => changes.results);
  const finishedRunIds = new Set(results.map(({ id }) => id));
  const journal = all.flatMap((changes) => changes.journal).filter(({ run_id }) => !finishedRunIds.has(run_id));
  const chunks = all.flatMap((changes) => changes.chunks);
  const rows = all.flatMap(({ row, ending }) => (row && ending !== "closed" ? row : []));
  const idsOf = (how: Changes["ending"]): string[] =>
    all.flatMap(({ roomId, ending }) => (ending === how ? roomId : []));

  await appendJournal(trx, journal);
  await appendReplayChunks(trx, chunks);
  await upsertRooms(trx, lease, rows);
  await deleteRooms(trx, lease, idsOf("closed"));
  await transferRooms(trx, lease, idsOf("moved"));
  return finishRuns(trx, results);
}
