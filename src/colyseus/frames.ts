import { Protocol } from "@colyseus/core";
import { isPlainMsgpack } from "./msgpack.ts";

const BARE_OPCODES: ReadonlySet<number> = new Set([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
/** The sizes of the request ids that start with 0xcc and on. */
const WIDE_ID_BYTES = [2, 3, 5];

/** The size of each of `ShipInput`'s fields, in order. */
const INPUT_FIELD_BYTES = [4, 4, 4, 1, 1, 1, 1, 1];
const OPERATION_MASK = 0b1100_0000;
const DELETE = 0b0100_0000;

/**
 * Whether a frame is one that a client of this room has reason to send. Colyseus trusts the rest too far: one crafted
 * unreliable-input frame freezes the event loop, and each malformed input is logged in full.
 */
export function isAcceptableFrame(frame: unknown): frame is Uint8Array {
  if (!(frame instanceof Uint8Array) || frame[0] === undefined) return false;
  if (frame[0] === Protocol.ROOM_INPUT_RELIABLE) return isWellFormedInput(frame);
  if (frame[0] === Protocol.ROOM_DATA) return isWellFormedMessage(frame.subarray(1));
  if (frame[0] !== Protocol.ROOM_REQUEST) return BARE_OPCODES.has(frame[0]);
  const idStart = frame[1] ?? 0;
  const idBytes = idStart < 0x80 ? 1 : WIDE_ID_BYTES[idStart - 0xcc];
  return idBytes !== undefined && isWellFormedMessage(frame.subarray(1 + idBytes));
}

/** A name of up to 31 ASCII characters, then a payload or nothing. Colyseus prints each byte that is not UTF-8. */
function isWellFormedMessage(message: Uint8Array): boolean {
  const [nameStart = 0] = message;
  const payloadAt = 1 + nameStart - 0xa0;
  if (nameStart < 0xa0 || nameStart >= 0xc0 || message.subarray(1, payloadAt).some((byte) => byte >= 0x80))
    return false;
  return payloadAt === message.length || isPlainMsgpack(message.subarray(payloadAt));
}

/** After the opcode: any number of fields, each a byte of operation and index, then its value unless it is deleted. */
function isWellFormedInput(frame: Uint8Array): boolean {
  let offset = 1;
  while (offset < frame.length) {
    const header = frame[offset++] as number;
    const size = INPUT_FIELD_BYTES[header & ~OPERATION_MASK];
    if (size === undefined) return false;
    if ((header & OPERATION_MASK) !== DELETE) offset += size;
  }
  return offset === frame.length;
}
