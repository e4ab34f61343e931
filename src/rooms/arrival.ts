import { playerKey } from "./door.ts";
import type { Applicant } from "./listing.ts";
import { MAX_PARTICIPANTS } from "./match.ts";
import type { Party } from "./party.ts";
import { Refused } from "./refusal.ts";
import type { Occupant } from "./seats.ts";

/** Where an arriving player sits, and what they fly. */
export function placeArrival(
  party: Party,
  sessionId: string,
  applicant: Applicant,
): { seat: number; occupant: Occupant } {
  const { options, identity } = applicant;
  const { seats, content } = party;
  const player = playerKey(sessionId, applicant);
  const seat = seats.choose(player, identity === undefined);
  if (seat === undefined) throw new Refused("roomFull", "This room is full.");
  if (party.match?.isOverrun && !party.match.hasSeen(player))
    throw new Refused("roomFull", `This run has had its limit of ${MAX_PARTICIPANTS} players. Join the next one.`);
  const former = seats.formerSelf(player, seat);
  // Coming back mid-run changes nothing: otherwise one could take hits in a big hull and be healed in a small one.
  const asked = {
    ship: identity?.ship ?? options.ship ?? (identity && former?.ship) ?? "",
    loadout: identity?.loadout,
  };
  const { ship, loadout } = party.isFighting && former ? former : asked;
  const occupant: Occupant = {
    ...{ player, sessionId, loadout, skill: undefined, ready: false, connected: true },
    userId: identity?.userId,
    name: identity?.name || options.name || `Pilot ${seat}`,
    ship: content.ships.has(ship) ? ship : (content.ships.keys().next().value as string),
    isShipFixed: identity?.ship !== undefined,
  };
  return { seat, occupant };
}
