import { open } from "node:fs/promises";
import { quote } from "../../content/suggest.ts";
import type { ReplayFolder } from "../../replay/folder.ts";
import { openingBytes, REPLAY_EXTENSION } from "../../replay/format/index.ts";
import { listPeers, type Peer, servePeers } from "../cluster/peers.ts";
import { readReplay, type Store } from "../store/index.ts";
import { ApiError } from "./api-error.ts";
import type { Route } from "./route.ts";

/** Small enough not to hold up the matchmaking that shares the Redis connection. */
const CHUNK_BYTES = 256 * 1024;

/** A chunk of a run's replay, empty past its end; or nothing if the replay is not there. */
type ChunkReader = (id: string, offset: number) => Promise<Buffer | undefined>;

/** Lets the admin API of every other process reach this one's replays. Call it once the server is listening. */
export function shareReplays(replays: ReplayFolder): Promise<void> {
  return servePeers("replays", async (_method, [id, offset]) => {
    return (await readChunk(replays, String(id), Number(offset)))?.toString("base64") ?? null;
  });
}

export function replayRoutes(own: ReplayFolder | undefined, store: Store | undefined): Route[] {
  const handle: Route["handle"] = async ({ params: { id } }) => {
    const readers = store?.isShared ? [storeReader(store)] : await listReaders(own);
    const checks = await Promise.allSettled(readers.map((read) => checkHeader(read, id)));
    const holder = readers[checks.findIndex((check) => check.status === "fulfilled" && check.value === "readable")];
    if (holder) return { status: 200, file: { name: id + REPLAY_EXTENSION, chunks: chunksOf(holder, id) } };
    if (checks.some(({ status }) => status === "rejected"))
      throw new ApiError(503, "Some replays are out of reach. Try again shortly.");
    if (checks.some((check) => check.status === "fulfilled" && check.value === "headerless"))
      throw new ApiError(
        404,
        `The replay of ${quote(id)} is empty or lacks its header. It has not been written, or was damaged.`,
      );
    throw new ApiError(404, `No replay of ${quote(id)} was found. It was not recorded, or has been pruned.`);
  };
  return [{ method: "get", path: "/results/:id/replay", handle }];
}

/** A full disk or a crash can leave a file that stops before anything in it can be read. */
async function checkHeader(read: ChunkReader, id: string): Promise<"readable" | "headerless" | "missing"> {
  const start = await read(id, 0);
  if (!start) return "missing";
  const bytes = openingBytes(start);
  if (bytes === undefined) return "headerless";
  return bytes <= start.length || (await read(id, bytes - 1))?.length ? "readable" : "headerless";
}

async function listReaders(own: ReplayFolder | undefined): Promise<ChunkReader[]> {
  const peers = (await listPeers("replays")).map(peerReader);
  return own ? [(id, offset) => readChunk(own, id, offset), ...peers] : peers;
}

function storeReader({ background }: Store): ChunkReader {
  // PostgreSQL would refuse an id with a NUL in it.
  return async (id, offset) =>
    id.includes("\0") ? undefined : background.read((db) => readReplay(db, id, offset, offset + CHUNK_BYTES));
}

function peerReader(peer: Peer): ChunkReader {
  return async (id, offset) => {
    const chunk = await peer.call<string | null>("read", id, offset);
    return chunk === null ? undefined : Buffer.from(chunk, "base64");
  };
}

async function* chunksOf(read: ChunkReader, id: string): AsyncGenerator<Buffer> {
  for (let offset = 0; ; offset += CHUNK_BYTES) {
    const chunk = await read(id, offset);
    if (!chunk) throw new Error("The replay was pruned while it was being sent.");
    yield chunk;
    if (chunk.length < CHUNK_BYTES) return;
  }
}

async function readChunk(replays: ReplayFolder, id: string, position: number): Promise<Buffer | undefined> {
  const path = replays.pathOf(id);
  const file = path && (await open(path).catch(() => undefined));
  if (!file) return undefined;
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(CHUNK_BYTES), position });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
