import { open } from "node:fs/promises";
import { quote } from "../../content/suggest.ts";
import type { ReplayFolder } from "../../replay/folder.ts";
import { openingBytes, REPLAY_EXTENSION } from "../../replay/format/index.ts";
import { answerPeers, listPeers, type Peer } from "../cluster/peers.ts";
import { readReplay, type Store } from "../store/index.ts";
import { ApiError } from "./api-error.ts";
import type { Route } from "./route.ts";

/** Small enough not to hold up the matchmaking that shares the Redis connection. */
const PIECE_BYTES = 256 * 1024;

/** A piece of a run's replay, empty past its end; or nothing if the replay is not there. */
type PieceReader = (id: string, offset: number) => Promise<Buffer | undefined>;

/** Lets the admin API of every other process reach this one's replays. Call it once the server is listening. */
export function shareReplays(replays: ReplayFolder): Promise<void> {
  return answerPeers("replays", async (_method, [id, offset]) => {
    return (await readPiece(replays, String(id), Number(offset)))?.toString("base64") ?? null;
  });
}

export function replayRoutes(own: ReplayFolder | undefined, store: Store | undefined): Route[] {
  const answer: Route["answer"] = async ({ params: { id } }) => {
    const readers = store?.isShared ? [readerOfStore(store)] : await listReaders(own);
    const firsts = await Promise.allSettled(readers.map((read) => inspect(read, id)));
    const holder = readers[firsts.findIndex((first) => first.status === "fulfilled" && first.value === "opens")];
    if (holder) return { status: 200, file: { name: id + REPLAY_EXTENSION, pieces: piecesOf(holder, id) } };
    if (firsts.some(({ status }) => status === "rejected"))
      throw new ApiError(503, "Some replays are out of reach. Try again shortly.");
    if (firsts.some((first) => first.status === "fulfilled" && first.value === "headerless"))
      throw new ApiError(
        404,
        `The replay of ${quote(id)} is empty or lacks its header. It has not been written, or was damaged.`,
      );
    throw new ApiError(404, `No replay of ${quote(id)} was found. It was not recorded, or has been pruned.`);
  };
  return [{ method: "get", path: "/results/:id/replay", answer }];
}

/** A full disk or a crash can leave a file that stops before anything in it can be read. */
async function inspect(read: PieceReader, id: string): Promise<"opens" | "headerless" | "missing"> {
  const start = await read(id, 0);
  if (!start) return "missing";
  const bytes = openingBytes(start);
  if (bytes === undefined) return "headerless";
  return bytes <= start.length || (await read(id, bytes - 1))?.length ? "opens" : "headerless";
}

async function listReaders(own: ReplayFolder | undefined): Promise<PieceReader[]> {
  const peers = (await listPeers("replays")).map(readerOf);
  return own ? [(id, offset) => readPiece(own, id, offset), ...peers] : peers;
}

function readerOfStore({ background }: Store): PieceReader {
  // PostgreSQL would refuse an id with a NUL in it.
  return async (id, offset) =>
    id.includes("\0") ? undefined : background.read((db) => readReplay(db, id, offset, offset + PIECE_BYTES));
}

function readerOf(ask: Peer): PieceReader {
  return async (id, offset) => {
    const piece = await ask<string | null>("read", id, offset);
    return piece === null ? undefined : Buffer.from(piece, "base64");
  };
}

async function* piecesOf(read: PieceReader, id: string): AsyncGenerator<Buffer> {
  for (let offset = 0; ; offset += PIECE_BYTES) {
    const piece = await read(id, offset);
    if (!piece) throw new Error("The replay was pruned while it was being sent.");
    yield piece;
    if (piece.length < PIECE_BYTES) return;
  }
}

async function readPiece(replays: ReplayFolder, id: string, position: number): Promise<Buffer | undefined> {
  const path = replays.pathOf(id);
  const file = path && (await open(path).catch(() => undefined));
  if (!file) return undefined;
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(PIECE_BYTES), position });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
