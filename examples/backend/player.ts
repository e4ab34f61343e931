// The game client's side: asks the backend for a fight, joins it with the ticket, and leaves the shooting to the bots.
import { BossroomClient } from "bossroom/client";
import type { OrderedFight } from "./fights.ts";

const [userId = "ada", backendUrl = "http://127.0.0.1:4000"] = process.argv.slice(2);

const response = await fetch(`${backendUrl}/fights`, {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ party: [userId] }),
});
if (!response.ok) throw new Error(`The backend gave no fight: ${await response.text()}`);
const { url, roomId, tickets } = (await response.json()) as OrderedFight;

const session = await new BossroomClient(url, { ticket: tickets[0], catalogue: "needed" }).joinRoom(roomId);
session.on("result", ({ result }) => {
  console.log(`The run ${result.id} ended in ${result.outcome}.`);
  void session.leave();
});
await session.ready();
console.log(`${userId} is fighting in room ${roomId}.`);
