import { PROTOCOL_VERSION, ROOM_NAME } from "../../src/schema/index.ts";
import { mintTicket } from "../../src/server/tickets/index.ts";
import { codeOf, roomIdOf, userOf } from "./other-rooms.ts";

/** A server for these requests loads this on top of its pack. Content that needs protocol 2 gives quick play a second queue. */
export const PACK_FILE = {
  weapons: { dart: { cooldown: 1, bullet: { speed: 900 } } },
  ships: { grounded: { weapon: "dart", dash: "none" } },
};
export const NO_LIMITS = ["joins", "wrong-codes"].flatMap((limit) => [`--${limit}-per-minute`, "1000000"]);

export interface Target {
  url: string;
  ticketSecret: string;
  adminKey: string;
}

/** Each kind of request, to a server in a cluster with `OtherRooms`. One rejects unless it ends where it should. */
export async function requestsTo({
  url,
  ticketSecret,
  adminKey,
}: Target): Promise<Record<string, () => Promise<void>>> {
  const ticketFor = (userId: string): Promise<string> =>
    mintTicket({ userId }, { secret: ticketSecret, expiresInSeconds: 3600 });
  const [stranger, seated] = [await ticketFor("stranger"), await ticketFor(userOf(3, 0))];
  const ask = async (method: string, path: string, key: string, expected: string, body?: object): Promise<string> => {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const response = await fetch(url + path, { method, headers, body: body ? JSON.stringify(body) : null });
    const text = await response.text();
    if (!response.ok || !text.includes(expected)) throw new Error(`${path} answered ${response.status} ${text}`);
    return text;
  };
  const join = async (
    options: object,
    roomId = "room",
    ticket = stranger,
    call = `joinOrCreate/${ROOM_NAME}`,
  ): Promise<void> => {
    await ask("POST", `/matchmake/${call}`, ticket, `"roomId":"${roomId}`, { protocol: PROTOCOL_VERSION, ...options });
  };
  return {
    "Quick play": () => join({}),
    "Protocol 2 queue": () => join({ bots: "novice" }),
    "Party code": () => join({ code: codeOf(4) }, roomIdOf(4)),
    "By id": () => join({}, roomIdOf(1), stranger, `joinById/${roomIdOf(1)}`),
    "Own room": () => join({}, roomIdOf(3), seated),
    Spectate: () => join({ spectate: true }),
    Invite: async () => void (await ask("GET", `/invite?code=${codeOf(4)}`, stranger, '"open":true')),
    async "New room"() {
      const { roomId } = JSON.parse(await ask("POST", "/api/rooms", adminKey, "roomId", {})) as { roomId: string };
      await ask("DELETE", `/api/rooms/${roomId}`, adminKey, "");
    },
  };
}
