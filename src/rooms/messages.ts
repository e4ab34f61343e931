import { z } from "zod";
import { BOT_SKILLS, type ClientMessages } from "../schema/index.ts";
import type { RoomHost } from "./host.ts";
import { idSchema } from "./identity.ts";
import type { Party } from "./party.ts";
import { parseOrRefuse, Refused, requireKnown } from "./refusal.ts";
import type { Occupant } from "./seats.ts";

/** Carries out a seated player's message, or throws `Refused` with the reason not to. */
type Handler = (party: Party, sender: Occupant, payload: unknown, host: RoomHost) => void;

function handler<T>(
  schema: z.ZodType<T>,
  act: (party: Party, sender: Occupant, payload: T, host: RoomHost) => void,
): Handler {
  return (party, sender, payload, host) =>
    act(party, sender, parseOrRefuse(schema, payload ?? undefined, "badOptions", "message"), host);
}

export const MESSAGE_HANDLERS: Readonly<Record<keyof ClientMessages, Handler>> = {
  // Some engine SDKs cannot send a message without a payload, and send an empty object.
  ready: handler(z.union([z.boolean(), z.strictObject({})]).optional(), (party, sender, ready) => {
    if (party.isSpent) throw new Refused("forbidden", "This fight is over.");
    sender.ready = ready !== false;
  }),

  ship: handler(idSchema, (party, sender, ship) => {
    if (party.isFighting) throw new Refused("forbidden", "Ships can only be changed between runs.");
    if (sender.isShipFixed) throw new Refused("forbidden", "Your ticket names your ship.");
    requireKnown(party.content.ships, ship, "ship", "badOptions");
    sender.ship = ship;
  }),

  addBot: handler(
    z.strictObject({ skill: z.enum(BOT_SKILLS).default("competent"), ship: idSchema.optional() }).prefault({}),
    (party, _sender, { skill, ship }) => {
      requireBotChoice(party);
      requireKnown(party.content.ships, ship, "ship", "badOptions");
      const [seat] = party.seats.empty;
      if (seat === undefined) throw new Refused("roomFull", "There is no empty seat.");
      party.addBot(seat, skill, ship);
    },
  ),

  removeBot: handler(z.union([z.string(), z.number()]).transform(Number), (party, _sender, seat) => {
    requireBotChoice(party);
    if (!party.seats.taken.get(seat)?.skill) throw new Refused("badOptions", "No bot has that seat.");
    party.vacate(seat);
  }),

  dev: handler(
    z.strictObject({ phase: idSchema.optional(), seed: idSchema.optional(), invulnerable: z.boolean().optional() }),
    (party, _sender, settings, host) => {
      if (!host.settings.dev) throw new Refused("forbidden", "This server was not started with --dev.");
      const phases = [...party.content.bosses.values()].flatMap((boss) => boss.phases);
      requireKnown(new Map(phases.map((phase) => [phase.id, phase])), settings.phase, "phase", "badOptions");
      party.restart(settings);
    },
  ),
};

function requireBotChoice(party: Party): void {
  if (party.isFighting) throw new Refused("forbidden", "Bots can only be added or removed between runs.");
  if (party.isOrdered) throw new Refused("forbidden", "The game's backend decides the bots in this fight.");
}
