import type { AuthContext } from "@colyseus/core";
import { z } from "zod";
import { ABILITY_BUTTONS } from "../../motion/index.ts";
import { type Content, weaponsOf } from "../../sim/definitions/content.ts";
import { findUnpaidMeter, type Loadout, outfit } from "../../sim/ships/loadout.ts";
import { parseOrRefuse, Refused, reasonOf, requireKnown } from "../refusal.ts";
import type { RoomService } from "../service.ts";

export type { Loadout };

/** Who a player is, as the studio's backend vouches. */
export interface Identity {
  /** Their id in the studio's accounts, of 1 to 255 characters. A user holds one seat at a time. */
  userId: string;
  /** It is cleaned and cut to 24 characters, and overrides the name that the client asks for. */
  name?: string | undefined;
  /** The id of the ship that they must fly. */
  ship?: string | undefined;
  /** Changes to that ship, or to the one that they pick. */
  loadout?: Loadout | undefined;
  /** The only room that they may join. */
  room?: string | undefined;
}

export const idSchema: z.ZodString = z.string().min(1).max(128);
/** What OpenID Connect allows for `sub`. */
export const MAX_USER_ID_LENGTH = 255;
export const userIdSchema: z.ZodString = z.string().min(1).max(MAX_USER_ID_LENGTH);

const MAX_UPGRADES = 64;
const factor = (max: number): z.ZodOptional<z.ZodNumber> => z.number().min(0.1).max(max).optional();

export const identitySchema: z.ZodType<Identity> = z.object({
  userId: userIdSchema,
  name: z.string().optional(),
  ship: idSchema.optional(),
  room: idSchema.optional(),
  loadout: z
    .strictObject({
      weapon: idSchema.optional(),
      abilities: z.array(idSchema).max(ABILITY_BUTTONS.length).optional(),
      upgrades: z.array(idSchema).max(MAX_UPGRADES).optional(),
      modifiers: z
        .strictObject({ hull: factor(100), shield: factor(100), speed: factor(2), damage: factor(100) })
        .optional(),
    })
    .optional(),
});

/** Nothing on a server without accounts, where everyone is a guest. */
export async function authenticate(
  service: RoomService,
  token: string | undefined,
  context: AuthContext,
): Promise<Identity | undefined> {
  if (!service.authenticate) return undefined;
  let vouched: Identity | undefined;
  try {
    vouched = await service.authenticate(token, context);
  } catch (error) {
    if (reasonOf(error)) throw error;
    // The host app's own error may hold anything, even the ticket, so the client gets none of it.
    const detail = token ? String(error).replaceAll(token, "[ticket]") : String(error);
    service.log.debug({ detail }, "authenticate threw");
  }
  if (!vouched) throw new Refused("badTicket", "This server needs a valid ticket.");
  const identity = parseOrRefuse(identitySchema, vouched, "badTicket", "ticket");
  checkKit(service.content, identity, " in the ticket:");
  return identity;
}

/** Refuses a ship or a loadout that this content cannot give. `where` follows what is unknown, in the message. */
export function checkKit(
  content: Content,
  { ship, loadout = {} }: Pick<Identity, "ship" | "loadout">,
  where = "",
): void {
  const { weapon, abilities = [], upgrades = [] } = loadout;
  const lasting = new Map([...content.statuses].filter(([, { lasts }]) => lasts === "run"));
  requireKnown(content.ships, ship, `ship${where}`, "badTicket");
  requireKnown(weaponsOf(content), weapon, `weapon${where}`, "badTicket");
  for (const id of abilities) requireKnown(content.abilities, id, `ability${where}`, "badTicket");
  for (const id of upgrades) requireKnown(lasting, id, `upgrade${where}`, "badTicket");
  const kind = content.ships.get(ship ?? "");
  const unpaid = kind && findUnpaidMeter(content, outfit(kind, loadout));
  if (unpaid) throw new Refused("badTicket", `Bad loadout${where || ":"} ${unpaid}.`);
}

/** For a room whose content is not what the ticket was checked against. */
export function whyKitInvalid(content: Content, kit: Pick<Identity, "ship" | "loadout">): Refused | undefined {
  try {
    return void checkKit(content, kit, " for this fight:");
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}
