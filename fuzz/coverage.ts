import { Protocol } from "@colyseus/core";
import { PROTOCOL_VERSION } from "../src/schema/index.ts";
import { JOIN_OPTIONS, TICKET_CLAIMS } from "./cases/values.ts";
import { INPUT_FIELDS, MATCHMAKING_METHODS, MESSAGE_TYPES, OPCODES, OPERATIONS, SCREENS } from "./surface.ts";
import type { Outcomes, Tally } from "./tally.ts";

type Need = keyof Outcomes | "read";

const BOTH: Need[] = ["accepted", "refused"];
const { JOIN_ROOM, LEAVE_ROOM, PING, ROOM_DATA, ROOM_REQUEST, ROOM_INPUT_RELIABLE } = Protocol;
const CLIENT_OPCODES = [JOIN_ROOM, LEAVE_ROOM, PING, ROOM_DATA, ROOM_REQUEST, ROOM_INPUT_RELIABLE];

export interface Offered {
  /** The server's public routes. */
  routes: readonly string[];
  hasTickets: boolean;
}

/** What a run has yet to show, such as `send: ready was never accepted`. */
export function findGaps(tally: Tally, { routes, hasTickets }: Offered): string[] {
  const gaps = (group: string, members: readonly (string | number)[], needs: Need[]): string[] =>
    members.flatMap((member) => {
      const { accepted = 0, refused = 0 } = tally[`${group}: ${member}`] ?? {};
      const seen = { accepted, refused, read: accepted + refused };
      return needs.flatMap((need) => (seen[need] > 0 ? [] : `${group}: ${member} was never ${need}`));
    });
  const protocols = Array.from({ length: PROTOCOL_VERSION }, (_, index) => index + 1);
  return [
    ...gaps("opcode", OPCODES, ["read"]),
    ...gaps("opcode", CLIENT_OPCODES, ["accepted"]),
    ...["send", "request"].flatMap((way) => gaps(way, MESSAGE_TYPES, BOTH)),
    ...SCREENS.flatMap((screen) => gaps(`in the ${screen}`, [...MESSAGE_TYPES, "input"], ["read"])),
    ...gaps(
      "input",
      INPUT_FIELDS.map(([name]) => name),
      ["accepted"],
    ),
    ...gaps("protocol", protocols, BOTH),
    ...gaps("socket", ["handshake", "no handshake", "secret", "token"], ["accepted"]),
    ...gaps("upgrade", ["seat"], ["read"]),
    ...gaps("matchmaking", MATCHMAKING_METHODS, BOTH),
    ...gaps("join option", Object.keys(JOIN_OPTIONS), BOTH),
    ...gaps("claim", hasTickets ? Object.keys(TICKET_CLAIMS) : [], BOTH),
    ...gaps("route", routes, BOTH),
    ...gaps(
      "admin",
      OPERATIONS.map(({ method, path }) => `${method} ${path}`),
      BOTH,
    ),
  ];
}
