import { Protocol, ProtocolModifier } from "@colyseus/core";
import type { ClientMessages } from "../../src/schema/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";
import { INPUT_FIELDS, MESSAGE_TYPES, OPCODES } from "../surface.ts";
import type { Dice } from "./dice.ts";
import { type Damage, mutate, oddText, oddValue, planDamage } from "./mutate.ts";
import { payloadOf } from "./values.ts";

export type MessageType = keyof ClientMessages;

export interface Frame {
  /** The whole frame, or what comes before its message. */
  bytes: number[];
  /** With `isRecord`, an object is written as the JavaScript SDK does, and not as a map. */
  message?: { type: string | number; payload?: unknown; isRecord?: boolean };
  damage?: Damage;
  isText?: boolean;
}

/** These end a screen, hold a run or remove a player, and so would keep the others from being heard. */
const WEIGHTS: Partial<Record<MessageType, number>> = { dev: 0.08, start: 0.15, kick: 0.2, pause: 0.4, step: 0.2 };
const REQUEST_IDS = [[0], [7], [0x7f], [0xcc, 0xff], [0xcd, 1, 2], [0xce, 0xff, 0xff, 0xff, 0xff]];
const FLOATS = [0, -0, 1, -1, 1e-45, 1e6, 3e38, -3e38, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
/** The top two bits of a field's first byte. */
const [REPLACE, DELETE, ADD, DELETE_AND_ADD] = [0x00, 0x40, 0x80, 0xc0];
const MAX_FRAME_BYTES = 4096;

/** One that the guard should let by, though its message may be anything. All but inputs weigh 70. */
export function wellFormedFrame(dice: Dice, content: Content, inputWeight = 30): Frame {
  const type = (): MessageType => dice.weighted(MESSAGE_TYPES, (known) => WEIGHTS[known] ?? 1);
  return dice.either<Frame>(
    [inputWeight, () => inputFrame(dice)],
    [28, () => soundMessage(dice, content, type())],
    [38, () => nearMessage(dice, content, dice.pick(MESSAGE_TYPES))],
    [3, () => messageFrame(dice, dice.pick([oddText(dice), dice.whole(-200, 70_000)]), oddValue(dice))],
    [1, () => ({ bytes: [dice.pick([Protocol.JOIN_ROOM, Protocol.PING]), ...dice.bytes(1, 8)] })],
  );
}

/** One that is likely to get its sender removed. */
export function brokenFrame(dice: Dice, content: Content): Frame {
  const opcode = dice.pick(OPCODES);
  const modifier = dice.pick([0, 0, 0, ProtocolModifier.TIMED, ProtocolModifier.UNRELIABLE]);
  return dice.either<Frame>(
    [10, () => ({ ...wellFormedFrame(dice, content), damage: planDamage(dice) })],
    [3, () => ({ bytes: [opcode | modifier, ...dice.bytes(0, 40)] })],
    [1, () => ({ ...soundMessage(dice, content, dice.pick(MESSAGE_TYPES)), bytes: [opcode | modifier] })],
    [1, () => messageFrame(dice, dice.pick(MESSAGE_TYPES), dice.pick([new Date(0), /a/, Buffer.of(1), new Set([1])]))],
    [1, () => ({ bytes: dice.bytes(0, 12), isText: dice.chance(0.5) })],
    [0.3, () => ({ bytes: Array(MAX_FRAME_BYTES + dice.whole(0, 1)).fill(opcode) })],
  );
}

export function soundMessage(dice: Dice, content: Content, type: MessageType): Frame {
  return messageFrame(dice, type, payloadOf(type, dice, content));
}

function nearMessage(dice: Dice, content: Content, type: MessageType): Frame {
  return messageFrame(dice, type, mutate(dice, payloadOf(type, dice, content)));
}

function messageFrame(dice: Dice, type: string | number, payload: unknown): Frame {
  const bytes = dice.chance(0.5) ? [Protocol.ROOM_DATA] : [Protocol.ROOM_REQUEST, ...dice.pick(REQUEST_IDS)];
  return { bytes, message: { type, payload, isRecord: dice.chance(0.5) } };
}

function inputFrame(dice: Dice): Frame {
  const fields = dice.some([...INPUT_FIELDS.entries()], dice.pick([0.1, 0.4, 1])).flatMap(([index, [, type]]) => {
    const operation = dice.chance(0.9) ? ADD : dice.pick([REPLACE, DELETE, DELETE_AND_ADD]);
    return [operation | index, ...(operation === DELETE ? [] : inputValue(dice, type))];
  });
  return { bytes: [Protocol.ROOM_INPUT_RELIABLE, ...fields] };
}

function inputValue(dice: Dice, type: string): number[] {
  if (type === "boolean") return [dice.pick([0, 0, 1, 1, 2, 255])];
  if (dice.chance(0.1)) return dice.bytes(4, 4);
  if (type === "uint32") return [dice.whole(0, 20), 0, 0, 0];
  const value = dice.pick([dice.between(-1, 1), dice.between(-1, 1), dice.between(-20_000, 20_000), dice.pick(FLOATS)]);
  return [...new Uint8Array(Float32Array.of(value).buffer)];
}
