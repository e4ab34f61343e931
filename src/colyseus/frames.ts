import { isUtf8 } from "node:buffer";
import { Protocol } from "@colyseus/core";
import { Metadata, type Schema } from "@colyseus/schema";
import { isPlainMsgpack, numberBytesOf } from "./msgpack.ts";

const BARE_OPCODES: ReadonlySet<number> = new Set([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
/** The sizes of the request ids that start with 0xcc and on. */
const WIDE_ID_BYTES = [2, 3, 5];

const BYTES_BY_TYPE: Readonly<Record<string, number>> = { boolean: 1, float32: 4, uint32: 4 };
const OPERATION_MASK = 0b1100_0000;
const DELETE = 0b0100_0000;

/** The size of each of an input class's fields, in order. */
export function fieldSizesOf(Input: new () => Schema): (number | undefined)[] {
  return Object.values(Metadata.getFields(Input)).map((type) => BYTES_BY_TYPE[String(type)]);
}

/**
 * Whether a frame is one that a client of this room has reason to send. Colyseus trusts the rest too far: one crafted
 * unreliable-input frame freezes the event loop, and each malformed input is logged in full.
 */
export function isAcceptableFrame(frame: unknown, inputSizes: readonly (number | undefined)[]): frame is Uint8Array {
  if (!(frame instanceof Uint8Array) || frame[0] === undefined) return false;
  if (frame[0] === Protocol.ROOM_INPUT_RELIABLE) return isWellFormedInput(frame, inputSizes);
  if (frame[0] === Protocol.ROOM_DATA) return isWellFormedMessage(frame.subarray(1));
  if (frame[0] !== Protocol.ROOM_REQUEST) return BARE_OPCODES.has(frame[0]);
  const idStart = frame[1] ?? 0;
  const idBytes = idStart < 0x80 ? 1 : WIDE_ID_BYTES[idStart - 0xcc];
  return idBytes !== undefined && isWellFormedMessage(frame.subarray(1 + idBytes));
}

/** A type, then a payload or nothing. Colyseus prints each byte of a name that is not UTF-8. */
function isWellFormedMessage(message: Uint8Array): boolean {
  const [nameAt, nameBytes] = readType(message);
  if (nameAt === undefined) return false;
  const payloadAt = nameAt + nameBytes;
  if (!isUtf8(message.subarray(nameAt, payloadAt))) return false;
  return payloadAt === message.length || isPlainMsgpack(message.subarray(payloadAt));
}

/** Where a type's name starts, and its length. A number has none. Unlike msgpack's, this length is little-endian. */
function readType([first = 0xc1, low = 0, high = 0]: Uint8Array): [at: number | undefined, bytes: number] {
  if (first >= 0xa0 && first < 0xc0) return [1, first - 0xa0];
  if (first === 0xd9) return [2, low];
  if (first === 0xda) return [3, low + 256 * high];
  return [numberBytesOf(first), 0];
}

/** From the byte that opens one field of an input. */
export function fieldIndexOf(header: number): number {
  return header & ~OPERATION_MASK;
}

export function isDeletion(header: number): boolean {
  return (header & OPERATION_MASK) === DELETE;
}

/** After the opcode: any number of fields, each a byte of operation and index, then its value unless it is deleted. */
function isWellFormedInput(frame: Uint8Array, sizes: readonly (number | undefined)[]): boolean {
  let offset = 1;
  while (offset < frame.length) {
    const header = frame[offset++] as number;
    const size = sizes[fieldIndexOf(header)];
    if (size === undefined) return false;
    if (!isDeletion(header)) offset += size;
  }
  return offset === frame.length;
}
