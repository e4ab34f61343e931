import { Buffer } from "node:buffer";
import { gunzipSync, inflateSync } from "node:zlib";
import { Decompress } from "fzstd";
import { quote } from "../../suggest.ts";
import { refuse, type Where } from "../refuse.ts";

interface Encoded {
  encoding?: string | undefined;
  compression?: string | undefined;
  where: Where;
}

const SAVE_AGAIN = "Save the map again in Tiled.";
/** What zstd's own encoder asks for at most, unless it is told to go further. */
const USUAL_ZSTD_WINDOW_BYTES = 8 * 1024 * 1024;

/** Each throws a `RangeError` rather than give more than `maxBytes`. */
const DECOMPRESSORS: ReadonlyMap<string, (bytes: Buffer, maxBytes: number) => Buffer> = new Map([
  ["", (bytes: Buffer) => bytes],
  ["gzip", (bytes, maxOutputLength) => gunzipSync(bytes, { maxOutputLength })],
  ["zlib", (bytes, maxOutputLength) => inflateSync(bytes, { maxOutputLength })],
  ["zstd", unzstd],
]);

/** The `count` gids of a layer or a chunk. */
export function decodeCells(data: unknown, count: number, layer: Encoded): Uint32Array {
  const { encoding = "csv", where } = layer;
  if (Array.isArray(data)) return fromList(data, count, where);
  if (typeof data !== "string") refuse(where, `The layer has no tile data. ${SAVE_AGAIN}`);
  if (encoding === "base64") return fromBase64(data, count, layer);
  if (encoding !== "csv") refuse(where, `The encoding ${quote(encoding)} is not supported. Use CSV or Base64.`);
  const cells =
    data.trim() === ""
      ? []
      : data
          .trimEnd()
          .replace(/,$/, "")
          .split(",", count + 1);
  return fromList(cells, count, where);
}

function fromList(cells: readonly unknown[], count: number, where: Where): Uint32Array {
  checkCount(cells.length, count, where);
  const gids = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    const gid = typeof cell === "string" && cell.trim() !== "" ? Number(cell) : cell;
    if (typeof gid !== "number" || gid >>> 0 !== gid) {
      refuse(where, `The tile data holds ${quote(cell)}, which is not the number of a tile. ${SAVE_AGAIN}`);
    }
    gids[index] = gid;
  }
  return gids;
}

function fromBase64(text: string, count: number, { compression = "", where }: Encoded): Uint32Array {
  // Node would skip whatever is not base64.
  if (/[^A-Za-z\d+/=\s]/.test(text)) refuse(where, `The tile data is not valid base64. ${SAVE_AGAIN}`);
  const decompress = DECOMPRESSORS.get(compression);
  if (!decompress) refuse(where, `The compression ${quote(compression)} is not supported. Use gzip, zlib or zstd.`);
  let bytes: Buffer;
  try {
    bytes = decompress(Buffer.from(text, "base64"), 4 * count + 1);
  } catch (error) {
    if (error instanceof RangeError) checkCount(Infinity, count, where);
    return refuse(where, `The tile data is not valid ${compression}. ${SAVE_AGAIN}`);
  }
  checkCount(bytes.length / 4, count, where);
  const gids = new Uint32Array(count);
  for (let index = 0; index < count; index++) gids[index] = bytes.readUInt32LE(4 * index);
  return gids;
}

function checkCount(found: number, count: number, where: Where): void {
  if (found === count) return;
  const amount = found > count ? "more than" : `only ${Math.floor(found)} of`;
  refuse(where, `The tile data holds ${amount} the ${count} cells that its size calls for. ${SAVE_AGAIN}`);
}

function unzstd(bytes: Buffer, maxBytes: number): Buffer {
  // The library allocates whatever the header asks for.
  if (zstdWindowBytes(bytes) > Math.max(2 * maxBytes, USUAL_ZSTD_WINDOW_BYTES)) throw new RangeError("Too large");
  const blocks: Uint8Array[] = [];
  let length = 0;
  new Decompress((block) => {
    length += block.length;
    if (length > maxBytes) throw new RangeError("Too large");
    blocks.push(block);
  }).push(bytes, true);
  return Buffer.concat(blocks);
}

/** RFC 8878, section 3.1.1.1. A frame of one segment has its whole content as its window. */
function zstdWindowBytes(bytes: Buffer): number {
  if (bytes.length < 9 || bytes.readUInt32LE(0) !== 0xfd2fb528) throw new Error("Not a zstd frame");
  const flags = bytes.readUInt8(4);
  if (flags & 0x20) return flags >> 6 >= 2 ? bytes.readUInt32LE(5) : 0;
  return 1024 * ((1 << (bytes.readUInt8(5) >> 3)) >>> 0);
}
