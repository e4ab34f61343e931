import type { MapSchema } from "@colyseus/schema";
import { type LobbyState, SeatState } from "../schema/index.ts";
import { type Content, lookUp } from "../sim/definitions/content.ts";
import { indexCatalogue } from "../sync/catalogue.ts";
import type { Seats } from "./seats.ts";

/** More would not fit on a screen, and `bossroom validate` has the rest. */
const MAX_PROBLEMS_SHOWN = 20;

type LobbyFields = Pick<LobbyState, "mode" | "code" | "minPlayers" | "maxPlayers" | "spectators" | "dev"> & {
  boss: string | undefined;
};

export function copySeats(copies: MapSchema<SeatState>, seats: Seats, content: Content): void {
  for (const key of copies.keys()) if (!seats.taken.has(Number(key))) copies.delete(key);
  for (const [seat, { name, sessionId, ship, ready, skill, connected }] of seats.taken) {
    const copy = copies.get(String(seat)) ?? new SeatState();
    copy.name = name;
    copy.sessionId = sessionId;
    copy.ship = indexCatalogue(content).of(lookUp(content.ships, ship, "ship"));
    copy.ready = ready;
    copy.bot = skill !== undefined;
    copy.connected = connected;
    if (!copies.has(String(seat))) copies.set(String(seat), copy);
  }
}

export function copyLobby(copy: LobbyState, fields: LobbyFields, problems: readonly string[]): void {
  copy.assign({ ...fields, boss: fields.boss ?? "" });
  const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
  if (shown.length === copy.problems.length && shown.every((line, index) => line === copy.problems[index])) return;
  copy.problems.clear();
  copy.problems.push(...shown);
}
