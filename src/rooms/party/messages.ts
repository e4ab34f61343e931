import { z } from "zod";
import type { Objection, Run } from "../../run/run.ts";
import { BOT_SKILLS, type ClientMessages } from "../../schema/index.ts";
import { idSchema } from "../joining/identity.ts";
import { fightNeed, shipNeed } from "../protocol-needs.ts";
import { parseOrRefuse, Refused, requireKnown } from "../refusal.ts";
import type { Member } from "./member.ts";
import type { Party } from "./party.ts";

/** Carries out a member's message, or throws `Refused` with the reason not to. */
type Handler = (party: Party, sender: Member, payload: unknown, run?: Run) => void;

function handler<T>(
  from: "spectator" | "player" | "leader",
  schema: z.ZodType<T>,
  act: (party: Party, sender: Member, payload: T, run: Run | undefined) => void,
): Handler {
  return (party, sender, payload, run) => {
    if (from !== "spectator" && sender.seat === 0) forbid("Spectators cannot do that.");
    if (from === "spectator" && sender.seat > 0) forbid("You have a seat already.");
    if (from === "leader" && sender !== party.leader) forbid("Only the leader of a private party can do that.");
    act(party, sender, parseOrRefuse(schema, payload ?? undefined, "badOptions", "message"), run);
    party.life.noteActivity(sender);
  };
}

/** For a player who has a ship in the run that is under way. */
function inRun<T>(schema: z.ZodType<T>, act: (run: Run, seat: number, payload: T) => Objection | undefined): Handler {
  return handler("player", schema, (_party, { seat, isInRun }, payload, run) => {
    const objection = run && isInRun ? act(run, seat, payload) : forbid("You have no ship in a run.");
    if (objection) forbid(objection.message);
  });
}

// Some engine SDKs cannot send a message without a payload, and send an empty object.
const nothing = z.strictObject({}).optional();
const seatId = z.union([z.string(), z.number()]).transform(Number);
const fields = z.record(z.string(), z.unknown()).optional();

export const MESSAGE_HANDLERS: Readonly<Record<keyof ClientMessages, Handler>> = {
  ready: handler("player", z.union([z.boolean(), nothing]), (party, sender, ready) => {
    const isOver = party.config.access === "ordered" && party.life.hasPlayed && party.state !== "playing";
    if (isOver) forbid("This fight is over.");
    sender.ready = ready !== false;
  }),

  ship: handler("player", idSchema, (party, sender, ship) => {
    if (party.state === "playing" && sender.isInRun) forbid("Ships can only be changed between runs.");
    chooseShip(party, sender, ship);
  }),

  addBot: handler(
    "player",
    z.strictObject({ skill: z.enum(BOT_SKILLS).default("competent"), ship: idSchema.optional() }).prefault({}),
    (party, sender, { skill, ship }) => {
      requireBotChoice(party);
      requireKnown(party.content.ships, ship, "ship", "badOptions");
      party.requireShowable(shipNeed(party.content, { ship }), sender);
      party.addBot(party.roster.emptySeats[0] ?? forbid("There is no empty seat."), skill, ship);
    },
  ),

  removeBot: handler("player", seatId, (party, _sender, seat) => {
    requireBotChoice(party);
    const bot = party.roster.at(seat);
    party.remove(bot?.skill ? bot : forbid("No bot has that seat."));
  }),

  dev: handler(
    "player",
    z.strictObject({ phase: idSchema.optional(), seed: idSchema.optional(), invulnerable: z.boolean().optional() }),
    (party, _sender, settings) => {
      if (!party.settings.dev) forbid("This server was not started with --dev.");
      const phases = [...party.content.bosses.values()].flatMap((boss) => boss.phases);
      requireKnown(new Map(phases.map((phase) => [phase.id, phase])), settings.phase, "phase", "badOptions");
      party.life.restart(settings);
    },
  ),

  takeSeat: handler(
    "spectator",
    z.strictObject({ ship: idSchema.optional() }).prefault({}),
    (party, sender, { ship }) => {
      const { userId = "", id } = sender;
      if (party.roster.bannedUsers.has(userId)) forbid("You were removed from this room.");
      const hasOne = party.expectedUsers.includes(userId) || party.roster.players.some((player) => player.id === id);
      if (party.freeSeats <= 0 && !hasOne) forbid("There is no free seat.");
      if (ship !== undefined && !sender.isShipFixed) chooseShip(party, sender, ship);
      party.seat(sender);
    },
  ),

  stay: handler("player", nothing, () => {}),

  chooseFight: handler(
    "leader",
    z.strictObject({ mode: idSchema.optional(), boss: idSchema.optional() }).prefault({}),
    (party, sender, choice) => {
      if (party.state === "playing") forbid("The fight can only be changed between runs.");
      requireKnown(party.content.runs, choice.mode, "mode", "badOptions");
      requireKnown(party.content.bosses, choice.boss, "boss", "badOptions");
      party.requireShowable(fightNeed(party.content, choice.mode ?? party.fight.mode, choice.boss), sender);
      party.chooseFight(choice);
    },
  ),

  start: handler("leader", nothing, (party, sender) => {
    if (party.state === "playing") forbid("The run has started already.");
    if (party.roster.players.filter(({ connected }) => connected).length < party.playersNeeded)
      forbid(`This fight needs ${party.minPlayers} players. Add a bot, or wait for a friend.`);
    sender.ready = true;
    party.life.startNow();
  }),

  kick: handler("leader", seatId, (party, sender, seat) => {
    party.kick(otherPlayer(party, sender, seat), "The party's leader removed you.");
  }),

  promote: handler("leader", seatId, (party, sender, seat) => {
    const player = otherPlayer(party, sender, seat);
    if (!player.connected) forbid("That player is not connected.");
    if (player.protocol === 1) forbid("That player's game is too old to lead a party.");
    party.roster.promote(player);
  }),

  upgrade: inRun(idSchema, (run, seat, upgrade) => run.chooseUpgrade(seat, upgrade)),

  ping: inRun(fields, (run, seat, given) => run.send({ seat, name: "ping", fields: given })),

  message: inRun(z.strictObject({ name: idSchema, fields }), (run, seat, message) => run.send({ seat, ...message })),
};

function chooseShip(party: Party, member: Member, ship: string): void {
  if (member.isShipFixed) forbid("Your ticket names your ship.");
  requireKnown(party.content.ships, ship, "ship", "badOptions");
  party.requireShowable(shipNeed(party.content, { ship }), member);
  member.ship = ship;
}

function otherPlayer(party: Party, sender: Member, seat: number): Member {
  const player = party.roster.at(seat);
  return player && player !== sender && !player.skill ? player : forbid("No other player has that seat.");
}

function requireBotChoice(party: Party): void {
  if (party.state === "playing") forbid("Bots can only be added or removed between runs.");
  if (party.config.access === "ordered") forbid("The game's backend decides the bots in this fight.");
}

function forbid(message: string): never {
  throw new Refused("forbidden", message);
}
