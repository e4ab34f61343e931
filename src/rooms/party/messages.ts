import { z } from "zod";
import { toTicks } from "../../motion/index.ts";
import type { CommandRejection, Run } from "../../run/run.ts";
import { BOT_SKILLS, type ClientMessages } from "../../schema/index.ts";
import { readPiece } from "../catalogue/pieces.ts";
import { idSchema } from "../joining/identity.ts";
import { bossNeed, fightNeed, shipNeed } from "../protocol-needs.ts";
import { parseOrRefuse, Refused, requireKnown } from "../refusal.ts";
import type { RoomRuns } from "../runs/room-runs.ts";
import { settleDev } from "./dev.ts";
import type { Hold } from "./hold.ts";
import type { Member } from "./member.ts";
import type { Party } from "./party.ts";

/** What messages need of a room's runs. */
export type RunAccess = Pick<RoomRuns, "current" | "bossesMet" | "readReplay">;

/** Carries out a member's message, or throws `Refused` with the reason not to. A promise is of the answer. */
type Handler = (party: Party, sender: Member, payload: unknown, runs: RunAccess) => unknown;

const MAX_STEP_TICKS = toTicks(10);

function handler<T>(
  from: "spectator" | "player" | "leader",
  schema: z.ZodType<T>,
  act: (party: Party, sender: Member, payload: T, runs: RunAccess) => unknown,
): Handler {
  return (party, sender, payload, runs) => {
    if (from !== "spectator" && sender.seat === 0) forbid("Spectators cannot do that.");
    if (from === "spectator" && sender.seat > 0) forbid("You have a seat already.");
    if (from === "leader" && sender !== party.leader) forbid("Only the leader of a private party can do that.");
    const answer = act(party, sender, parseOrRefuse(schema, payload ?? undefined, "badOptions", "message"), runs);
    party.life.noteActivity(sender);
    return answer;
  };
}

/** For a player who has a ship in the run that is under way. */
function inRun<T>(
  schema: z.ZodType<T>,
  act: (run: Run, seat: number, payload: T) => CommandRejection | undefined,
): Handler {
  return handler("player", schema, (_party, { seat, isInRun }, payload, { current: run }) => {
    const rejection = run && isInRun ? act(run, seat, payload) : forbid("You have no ship in a run.");
    if (rejection) forbid(rejection.message);
  });
}

// Some engine SDKs cannot send a message without a payload, and send an empty object.
const nothing = z.strictObject({}).optional();
const seatId = z.union([z.string(), z.number()]).transform(Number);
const pieceOfPart = z.strictObject({ part: idSchema, offset: z.int().min(0) });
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
      party.requireProtocolSupport(shipNeed(party.content, { ship }), sender);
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
    z
      .strictObject({
        boss: idSchema,
        level: z.int().min(1),
        phase: idSchema,
        seed: idSchema,
        invulnerable: z.boolean(),
      })
      .partial(),
    (party, sender, asked, { bossesMet }) => {
      const { content, fight } = party;
      requireDev(party);
      const settings = settleDev({ content, ...fight }, asked, bossesMet);
      party.requireProtocolSupport(bossNeed(content, settings.boss), sender);
      party.dev = settings;
      party.life.restart();
    },
  ),

  pause: handler("player", z.union([z.boolean(), nothing]), (party, _sender, isPaused) => {
    if (isPaused === false) devHold(party).release();
    else devHold(party).pause();
  }),

  step: handler("player", z.union([z.int().min(1).max(MAX_STEP_TICKS), nothing]), (party, _sender, ticks) => {
    const hold = devHold(party);
    hold.pause();
    hold.letThrough(typeof ticks === "number" ? ticks : 1);
  }),

  begin: handler("player", nothing, (party, sender) => {
    if (!sender.isInRun) forbid("You have no ship in a run.");
    party.life.hold.begin(sender, party.roster.playersInRun);
  }),

  replay: handler("player", z.strictObject({ id: idSchema, offset: z.int().min(0) }), (_party, sender, asked, runs) =>
    runs.readReplay(sender, asked),
  ),

  // For spectators too, and no sign that anyone is at the keys.
  catalogue: async (party, sender, payload) =>
    readPiece(sender, party.content, parseOrRefuse(pieceOfPart, payload, "badOptions", "message")),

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
      party.requireProtocolSupport(fightNeed(party.content, choice.mode ?? party.fight.mode, choice.boss), sender);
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

  chooseUpgrade: inRun(idSchema, (run, seat, upgrade) => run.chooseUpgrade(seat, upgrade)),

  ping: inRun(fields, (run, seat, given) => run.send({ seat, name: "ping", fields: given })),

  message: inRun(z.strictObject({ name: idSchema, fields }), (run, seat, message) => run.send({ seat, ...message })),
};

function chooseShip(party: Party, member: Member, ship: string): void {
  if (member.isShipFixed) forbid("Your ticket names your ship.");
  requireKnown(party.content.ships, ship, "ship", "badOptions");
  party.requireProtocolSupport(shipNeed(party.content, { ship }), member);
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

function requireDev(party: Party): void {
  if (!party.settings.dev) forbid("This server was not started with --dev.");
}

function devHold(party: Party): Hold {
  requireDev(party);
  return party.state === "playing" ? party.life.hold : forbid("No run is under way.");
}

function forbid(message: string): never {
  throw new Refused("forbidden", message);
}
