// Only the server knows which frames it read before it closed a socket, and what it made of a `send`.
import { type Client, ClientState, Protocol } from "@colyseus/core";
import { fieldSizesOf } from "../../src/colyseus/frames.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { MESSAGE_HANDLERS } from "../../src/rooms/party/messages.ts";
import { ShipInput } from "../../src/schema/index.ts";
import { INPUT_FIELDS, MESSAGE_TYPES, OPCODES, type Screen } from "../surface.ts";
import { count, type Tally } from "../tally.ts";

type OnMessage = (client: Client, frame: Buffer) => void;

const INPUT_SIZES = fieldSizesOf(ShipInput);

/** Counts frames as rooms read them, and changes nothing. */
export class Probe {
  readonly tally: Tally = {};
  /** What the frame that is being read has led to. */
  #handled: { type: string; answer: unknown } | undefined;
  #isDeclined = false;

  constructor() {
    for (const type of MESSAGE_TYPES) {
      const handle = MESSAGE_HANDLERS[type];
      const watched: typeof handle = (...given) => {
        this.#handled = { type, answer: undefined };
        this.#isDeclined = true;
        this.#handled.answer = handle(...given);
        this.#isDeclined = false;
        return this.#handled.answer;
      };
      Object.assign(MESSAGE_HANDLERS, { [type]: watched });
    }
  }

  watch(room: BossRoom): void {
    const read = Reflect.get(room, "_onMessage") as OnMessage;
    const watched: OnMessage = (client, frame) => {
      // A bare ping is only how a case waits for the server.
      const isCounted = client.state !== ClientState.LEAVING && !(frame.length === 1 && frame[0] === Protocol.PING);
      const { party } = room;
      const screen = party.state === "playing" ? "run" : party.life.hasPlayed ? "result" : "lobby";
      const protocol = party.roster.find(({ sessionId }) => sessionId === client.sessionId)?.protocol;
      this.#handled = undefined;
      read(client, frame);
      const passed = client.state !== ClientState.LEAVING || frame[0] === Protocol.LEAVE_ROOM;
      if (isCounted) this.#count(frame, passed, screen, protocol);
    };
    Reflect.set(room, "_onMessage", watched);
  }

  #count(frame: Buffer, passed: boolean, screen: Screen, protocol: number | undefined): void {
    const opcode = (frame[0] ?? 0) % OPCODES.length;
    const kinds = ["read: frames", ...(protocol ? [`protocol: ${protocol}`] : [])];
    count(this.tally, [`opcode: ${opcode}`], passed);
    if (passed && (opcode === Protocol.ROOM_DATA || opcode === Protocol.ROOM_REQUEST)) {
      const { type = "(unknown)", answer } = this.#handled ?? {};
      kinds.push(`${opcode === Protocol.ROOM_DATA ? "send" : "request"}: ${type}`, `in the ${screen}: ${type}`);
      const note = (isAccepted: boolean): void => count(this.tally, kinds, isAccepted);
      if (answer instanceof Promise)
        answer.then(
          () => note(true),
          () => note(false),
        );
      else note(this.#handled !== undefined && !this.#isDeclined);
      return;
    }
    if (passed && opcode === Protocol.ROOM_INPUT_RELIABLE)
      kinds.push(`in the ${screen}: input`, ...inputKindsOf(frame));
    count(this.tally, kinds, passed);
  }
}

function inputKindsOf(frame: Buffer): string[] {
  const kinds: string[] = [];
  for (let offset = 1; offset < frame.length; offset++) {
    const header = frame[offset] ?? 0;
    const [index, isDeleted] = [header & 0x3f, header >> 6 === 1];
    kinds.push(`input: ${INPUT_FIELDS[index]?.[0]}`);
    if (!isDeleted) offset += INPUT_SIZES[index] ?? 0;
  }
  return kinds;
}
