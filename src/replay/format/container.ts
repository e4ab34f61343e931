// The file: the magic, a uint32 format version, then chunks. A chunk is its packed and its unpacked size, each a
// uint32, then that much gzip. Numbers are little-endian. Chunks stand alone, so a file can be cut anywhere.

export const REPLAY_EXTENSION = ".replay";
export const FORMAT_VERSION = 1;
export const MAX_UNPACKED_BYTES = 512 * 1024 * 1024;
const MAX_CHUNK_BYTES = 64 * 1024 * 1024;
const MAGIC = "BOSSROOM";
const PREFIX_BYTES = MAGIC.length + 4;
const CHUNK_PREFIX_BYTES = 8;
/** Text that begins with the magic has no zero bytes, so it reads as a far higher version. */
const MAX_VERSION = 0xffff;
const GZIP_START = [0x1f, 0x8b, 0x08, 0x00];
const GZIP_HEADER_BYTES = 10;
const COPY_AGAIN = "If it was copied or sent as text, fetch it again as a binary file.";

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
  const version = versionOf(file);
  if (version === undefined) throw new ReplayError(describeForeign(file));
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
      const limits = "the limit is 512 MB unpacked, and 64 MB for one chunk";
      throw new ReplayError(`This replay is corrupt or too large: ${limits}. ${COPY_AGAIN}`);
    }
    const start = offset + CHUNK_PREFIX_BYTES;
    offset = start + packedBytes;
    if (offset <= file.length) chunks.push({ packed: file.subarray(start, offset), unpackedBytes });
    else if (!isCutChunk(file.subarray(start), file.subarray(start - 4, start)))
      throw corrupt(`chunk ${chunks.length + 1} is not the size that it says`);
  }
  return chunks;
}

export function corrupt(fault: string, cause?: unknown): ReplayError {
  return new ReplayError(`This replay is corrupt: ${fault}. ${COPY_AGAIN}`, { cause });
}

/** How many bytes a file that starts so must have to hold its header and content. Nothing if it is no replay's start. */
export function openingBytes(start: Uint8Array): number | undefined {
  if (versionOf(start) === undefined) return undefined;
  const view = new DataView(start.buffer, start.byteOffset, start.byteLength);
  let offset = PREFIX_BYTES;
  for (let chunk = 0; chunk < 2; chunk++) {
    if (!hasAt(start, offset + CHUNK_PREFIX_BYTES, GZIP_START)) return undefined;
    offset += CHUNK_PREFIX_BYTES + view.getUint32(offset, true);
  }
  return offset;
}

function versionOf(file: Uint8Array): number | undefined {
  if (file.length < PREFIX_BYTES || !hasAt(file, 0, new TextEncoder().encode(MAGIC))) return undefined;
  const version = new DataView(file.buffer, file.byteOffset).getUint32(MAGIC.length, true);
  return version >= 1 && version <= MAX_VERSION ? version : undefined;
}

function describeForeign(file: Uint8Array): string {
  if (file.length === 0) return "This is not a Bossroom replay: the file is empty.";
  if (/^\s*(<|\{"code":)/.test(new TextDecoder().decode(file.subarray(0, 64))))
    return "This is not a Bossroom replay, but a server's page or message. A download may have saved an error in its place.";
  return "This is not a Bossroom replay.";
}

/**
 * Whether the bytes that end a file are the first part of one gzip, as a crash leaves them. Damage to a chunk's size
 * also makes it run past the end, but then they hold the gzip's last field, which is its unpacked size, or another gzip.
 */
function isCutChunk(rest: Uint8Array, unpackedSize: Uint8Array): boolean {
  if (!GZIP_START.every((byte, index) => !rest[index] || rest[index] === byte)) return false;
  for (let offset = GZIP_HEADER_BYTES; offset < rest.length; offset++)
    if (hasAt(rest, offset, unpackedSize) || hasAt(rest, offset, GZIP_START)) return false;
  return true;
}

function hasAt(file: Uint8Array, offset: number, bytes: ArrayLike<number>): boolean {
  for (let index = 0; index < bytes.length; index++) if (file[offset + index] !== bytes[index]) return false;
  return true;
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
