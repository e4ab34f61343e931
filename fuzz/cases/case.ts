import { Protocol } from "@colyseus/core";
import { type JoinOptions, PROTOCOL_VERSION } from "../../src/schema/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";
import { OPCODES } from "../surface.ts";
import { Dice } from "./dice.ts";
import { brokenFrame, type Frame, type MessageType, soundMessage, wellFormedFrame } from "./frames.ts";
import { anyRequest, type Request } from "./requests.ts";
import { TICKET_CLAIMS } from "./values.ts";

/** One room, from its lobby through a run to its result, and all that its clients and its backend send meanwhile. */
export interface Case {
  number: number;
  access: "party" | "public" | "ordered";
  fight: { mode: string; boss?: string };
  clients: Client[];
  /** Whether the reservations that its requests get are left to lapse. Otherwise each is taken up. */
  leavesReservations: boolean;
  steps: Step[];
}

export interface Client {
  options: JoinOptions;
  loadout?: unknown;
}

/** What a client does on a new socket, before it has the state. */
export interface Arrival {
  skipsHandshake?: boolean;
  earlyFrames?: Frame[];
}

/** A client that has no socket joins before it sends a frame. */
export type Step =
  | { do: "frames"; client: number; frames: Frame[] }
  | { do: "request"; client: number; request: Request; arrival: Arrival }
  | { do: "reconnect"; client: number; by: "secret" | "token"; isDropped: boolean; arrival: Arrival }
  | { do: "reach"; screen: "run" | "next level" | "result"; signal?: "advance" | "give_up" };

const STEPS_A_SCREEN = 34;
/** These have few frames, so that a short run gets through many rooms and requests. */
const BRIEF_CASES = 48;
export const MAX_BURST = 130;
/** Over the limit for a second. */
const FLOOD_FRAMES = 320;

/** The same seed and number give the same case, whatever came before. */
export function planCase(content: Content, seed: string, number: number): Case {
  const dice = new Dice(`${seed} ${number}`);
  const hasProtocol1 = number % 4 === 3;
  const idOf = (list: "ships" | "bosses"): string =>
    dice.pick([...content[list].keys()].filter((id) => !hasProtocol1 || !content.needs[list].get(id)?.length));
  const fight = {
    mode: hasProtocol1 ? "boss" : dice.pick(["trek", "trek", "trek", "boss", "delve"]),
    boss: idOf("bosses"),
  };
  const clients = [0, 1, 2, 3].map((index): Client => {
    const protocol = hasProtocol1 && index % 2 === 1 ? 1 : PROTOCOL_VERSION;
    const options = { protocol, ship: idOf("ships"), spectate: index === 3, intro: dice.chance(0.1), replays: true };
    return { options, loadout: !hasProtocol1 && dice.chance(0.2) ? TICKET_CLAIMS.loadout?.(dice, content) : undefined };
  });
  const anySteps = (share = 1): Step[] =>
    Array.from({ length: share * STEPS_A_SCREEN }, () => planStep(dice, content, number < BRIEF_CASES));
  /** For what is accepted only at one moment, or from one client. */
  const each = (...types: MessageType[]): Step[] =>
    clients.map((_, client) => ({
      do: "frames",
      client,
      frames: types.map((type) => soundMessage(dice, content, type)),
    }));
  const steps: Step[] = [
    ...each("addBot", "removeBot", "promote"),
    ...anySteps(),
    ...[0, 1].map((turn): Step => {
      const bytes = [(2 * number + turn) % OPCODES.length, ...dice.bytes(1, 9)];
      return { do: "frames", client: 2 + turn, frames: [{ bytes }] };
    }),
    { do: "reach", screen: "run" },
    ...anySteps(),
    { do: "reach", screen: "next level", signal: "advance" },
    ...each("chooseUpgrade"),
    ...anySteps(0.5),
    { do: "reach", screen: "result", signal: dice.pick(["advance", "give_up"]) },
    ...each("replay"),
    ...anySteps(),
    ...each(dice.pick(["kick", "start", "dev"])),
  ];
  const access = dice.pick(["party", "party", "party", "public", "ordered"] as const);
  return { number, access, fight, clients, leavesReservations: number % 100 === 0, steps };
}

function planStep(dice: Dice, content: Content, isBrief: boolean): Step {
  const frames = (): Frame[] =>
    dice.list(1, isBrief ? 10 : MAX_BURST, () => wellFormedFrame(dice, content, isBrief ? 30 : 100));
  const arrival = (): Arrival => ({
    skipsHandshake: dice.chance(0.3),
    earlyFrames: dice.chance(0.2) ? [...frames(), ...dice.some([brokenFrame(dice, content)], 0.2)] : [],
  });
  // The first is spared, so that the room goes on.
  const client = dice.whole(1, 3);
  const flood = (): Frame[] => Array(FLOOD_FRAMES).fill({ bytes: [Protocol.ROOM_INPUT_RELIABLE] });
  return dice.either<Step>(
    [50, () => ({ do: "frames", client: dice.pick([0, 0, 1, 1, 2, 2, 3]), frames: frames() })],
    [7, () => ({ do: "frames", client, frames: [...frames(), brokenFrame(dice, content)] })],
    [0.03, () => ({ do: "frames", client, frames: flood() })],
    [42, () => ({ do: "request", client, request: anyRequest(dice, content), arrival: arrival() })],
    [
      1.5,
      () => ({
        do: "reconnect",
        client,
        by: dice.pick(["secret", "token"]),
        isDropped: dice.chance(0.7),
        arrival: arrival(),
      }),
    ],
  );
}
