import { Protocol } from "@colyseus/core";

const PASSING_OPCODES: ReadonlySet<number> = new Set([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
  Protocol.ROOM_DATA,
  Protocol.ROOM_REQUEST,
]);

/** The size of each of `ShipInput`'s fields, in order. */
const INPUT_FIELD_BYTES = [4, 4, 4, 1, 1, 1, 1];
const OPERATION_MASK = 0b1100_0000;
const DELETE = 0b0100_0000;

/**
 * Whether a frame is one that a client of this room has reason to send. Colyseus trusts the rest too far: one crafted
 * unreliable-input frame freezes the event loop, and each malformed input is logged in full.
 */
export function isAcceptableFrame(frame: unknown): frame is Uint8Array {
  if (!(frame instanceof Uint8Array) || frame[0] === undefined) return false;
  return frame[0] === Protocol.ROOM_INPUT_RELIABLE ? isWellFormedInput(frame) : PASSING_OPCODES.has(frame[0]);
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
