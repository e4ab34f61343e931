import { SignJWT } from "jose";
import { settings } from "./settings.ts";

export interface OrderedFight {
  url: string;
  roomId: string;
  /** In the order of the party. */
  tickets: string[];
}

/** Orders a room that only this party can enter. Bots take the other seats. */
export async function orderFight(party: string[]): Promise<OrderedFight> {
  const url = settings.BACKEND_GAME_URL;
  const response = await fetch(`${url}/api/rooms`, {
    method: "POST",
    headers: { authorization: `Bearer ${settings.BOSSROOM_ADMIN_KEY}` },
    body: JSON.stringify({ allowedUsers: party, bots: "expert" }),
    signal: AbortSignal.timeout(10_000),
  });
  if (!response.ok) throw new Error(`Bossroom refused the order: ${await response.text()}`);
  const { roomId } = (await response.json()) as { roomId: string };
  return { url, roomId, tickets: await Promise.all(party.map((userId) => signTicket(userId, roomId))) };
}

/** It is checked on joining only, so it need not outlast the fight. */
function signTicket(userId: string, roomId: string): Promise<string> {
  return new SignJWT({ sub: userId, room: roomId })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime("5 minutes")
    .sign(Buffer.from(settings.BOSSROOM_TICKET_SECRET));
}
