import { promisify } from "node:util";
import { constants, gzip } from "node:zlib";
import { chunkBytes } from "./format/container.ts";
import type { Segment } from "./format/records.ts";

/** One chunk of a file. */
export interface Packed {
  bytes: Uint8Array;
  unpackedBytes: number;
}

const gzipped = promisify(gzip);

/** On Node's thread pool. */
export async function pack(json: Buffer): Promise<Packed> {
  // The fastest level, since this is paid for every room all the time.
  const packed = await gzipped(json, { level: constants.Z_BEST_SPEED, chunkSize: 64 * 1024 });
  return { bytes: chunkBytes({ packed, unpackedBytes: json.length }), unpackedBytes: json.length };
}

export function packRecord(record: object): Promise<Packed> {
  return pack(Buffer.from(JSON.stringify(record)));
}

/** `frames` are JSON already, with commas between them. They are copied. */
export function segmentJson(frames: Buffer, rest: Omit<Segment, "frames">): Buffer {
  return Buffer.concat([Buffer.from('{"frames":['), frames, Buffer.from(`],${JSON.stringify(rest).slice(1)}`)]);
}
