// The file: the magic, a uint32 format version, then chunks. A chunk is its packed and its unpacked size, each a
// uint32, then that much gzip. Numbers are little-endian. Chunks stand alone, so a file can be cut anywhere.

export const REPLAY_EXTENSION = ".replay";
export const FORMAT_VERSION = 1;
export const MAX_UNPACKED_BYTES = 512 * 1024 * 1024;
const MAX_CHUNK_BYTES = 64 * 1024 * 1024;
const MAGIC = "BOSSROOM";
const PREFIX_BYTES = MAGIC.length + 4;
const CHUNK_PREFIX_BYTES = 8;

/** A file that cannot be opened as a replay. The message says why. */
export class ReplayError extends Error {
  override name = "ReplayError";
}

export interface Chunk {
  packed: Uint8Array;
  unpackedBytes: number;
}

export function filePrefix(): Uint8Array {
  const prefix = new Uint8Array(PREFIX_BYTES);
  new TextEncoder().encodeInto(MAGIC, prefix);
  new DataView(prefix.buffer).setUint32(MAGIC.length, FORMAT_VERSION, true);
  return prefix;
}

export function chunkBytes({ packed, unpackedBytes }: Chunk): Uint8Array {
  const bytes = new Uint8Array(CHUNK_PREFIX_BYTES + packed.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, packed.length, true);
  view.setUint32(4, unpackedBytes, true);
  bytes.set(packed, CHUNK_PREFIX_BYTES);
  return bytes;
}

/** The whole chunks of a file. Sizes are checked here, before anything is unpacked. */
export function splitChunks(file: Uint8Array): Chunk[] {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  if (file.length < PREFIX_BYTES || new TextDecoder().decode(file.subarray(0, MAGIC.length)) !== MAGIC) {
    throw new ReplayError("This is not a Bossroom replay.");
  }
  const version = view.getUint32(MAGIC.length, true);
  if (version > FORMAT_VERSION) {
    throw new ReplayError(
      `This replay has format version ${version}, and this Bossroom reads up to ${FORMAT_VERSION}. Upgrade it.`,
    );
  }
  const chunks: Chunk[] = [];
  let totalBytes = 0;
  for (let offset = PREFIX_BYTES; offset + CHUNK_PREFIX_BYTES <= file.length; ) {
    const packedBytes = view.getUint32(offset, true);
    const unpackedBytes = view.getUint32(offset + 4, true);
    // A file system may pad a file with zeros after a power cut.
    if (packedBytes === 0 && file.subarray(offset).every((byte) => byte === 0)) break;
    totalBytes += unpackedBytes;
    if (Math.max(packedBytes, unpackedBytes) > MAX_CHUNK_BYTES || totalBytes > MAX_UNPACKED_BYTES) {
      throw new ReplayError(
        "This replay is corrupt or too large: the limit is 512 MB unpacked, and 64 MB for one chunk.",
      );
    }
    const start = offset + CHUNK_PREFIX_BYTES;
    offset = start + packedBytes;
    if (offset <= file.length) chunks.push({ packed: file.subarray(start, offset), unpackedBytes });
  }
  return chunks;
}

/** Stops as soon as a chunk turns out larger than it said, so that a small file cannot fill the memory. */
export async function unpack({ packed, unpackedBytes }: Chunk): Promise<string> {
  const reader = new Blob([packed.slice()])
    .stream()
    .pipeThrough<Uint8Array>(new DecompressionStream("gzip") as never)
    .getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes += piece.value.length;
    if (bytes > unpackedBytes) break;
    text += decoder.decode(piece.value, { stream: true });
  }
  await reader.cancel();
  if (bytes !== unpackedBytes) throw new RangeError("It is not the size that it says.");
  return text;
}
