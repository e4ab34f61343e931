// Sound values for all that a client or a backend can send. Text such as `<room>` is filled in when it is sent.
import { partsOf } from "../../src/rooms/catalogue/parts.ts";
import type { Order } from "../../src/rooms/config.ts";
import { BOT_SKILLS, type ClientMessages, type JoinOptions, PROTOCOL_VERSION } from "../../src/schema/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";
import type { Message, MessageField } from "../../src/sim/definitions/messages.ts";
import type { Dice } from "./dice.ts";

export type Make = (dice: Dice, content: Content) => unknown;
type Makers = Readonly<Record<string, Make>>;

/** In 2096, so that no case depends on the date. */
export const EXPIRY = 4e9;

const oneOf =
  (...choices: unknown[]): Make =>
  (dice) =>
    dice.pick(choices);
const whole =
  (least: number, most: number): Make =>
  (dice) =>
    dice.whole(least, most);
const idIn =
  (list: "ships" | "bosses" | "runs" | "weapons" | "abilities" | "assets"): Make =>
  (dice, content) =>
    dice.pick([...content[list].keys()]);
const listOf =
  (most: number, make: Make): Make =>
  (dice, content) =>
    dice.list(1, most, () => make(dice, content));
/** An object with some of these fields, and all that are `required`. */
export const someOf =
  (makers: Makers, share: number, ...required: string[]) =>
  (dice: Dice, content: Content): Record<string, unknown> => {
    const chosen = Object.entries(makers).filter(([name]) => required.includes(name) || dice.chance(share));
    return Object.fromEntries(chosen.map(([name, make]) => [name, make(dice, content)]));
  };

export const asset = idIn("assets");
/** The name of a part of the catalogue, or of one that another content has. */
export const cataloguePart: Make = (dice, content) => {
  const parts = partsOf(content);
  const owner = dice.pick([...content.bosses.values(), ...content.runs.values(), ...content.maps.values()]);
  const { name } = dice.pick([parts.whole, parts.base, ...parts.of(owner)]);
  return dice.chance(0.8) ? name : name.replace(/\d*-..../, `${dice.pick(["", "0", "99999"])}-0000`);
};
const [ship, boss, mode] = [idIn("ships"), idIn("bosses"), idIn("runs")];
const flag = oneOf(true, false);
const nothing = oneOf(undefined, undefined, {}, null);
const skill = oneOf(...BOT_SKILLS);
const seat = oneOf("1", "2", "3", "4", 2, 3, 4);
const user = oneOf("<user>", "<stranger>");
const text = oneOf("Ada", "  Zoë  O'Neil ", "勇者", "<b>x</b>", "a name that is far longer than any that is shown");
const upgrade = oneOf("keen", "stout");
const factor: Make = (dice) => dice.between(0.1, 2);

function fieldValue(dice: Dice, field: MessageField): unknown {
  if (field.type === "list") return dice.list(0, field.maxLength, () => fieldValue(dice, field.item));
  if (field.type === "text") return dice.pick(field.words);
  if (field.type === "point") return { x: dice.between(-9000, 9000), y: dice.between(-900, 900) };
  if (field.type !== "number") return field.type === "flag" ? dice.chance(0.5) : dice.whole(1, 12);
  return dice.pick([field.min, field.max, Math.max(field.min, Math.min(field.max, dice.whole(0, 100)))]);
}

function fieldsOf(dice: Dice, message: Message | undefined): object {
  const given = [...(message?.takes ?? [])].filter(([, { isOptional }]) => !isOptional || dice.chance(0.4));
  return Object.fromEntries(given.map(([name, field]) => [name, fieldValue(dice, field)]));
}

export function packMessage(dice: Dice, { messages }: Content): { name: string; fields: object } {
  const message = dice.pick([...messages.values()]);
  return { name: message.id, fields: fieldsOf(dice, message) };
}

/** A message that is not here takes nothing. */
const PAYLOADS: Readonly<Partial<Record<keyof ClientMessages, Make>>> = {
  ready: oneOf(true, false, false, undefined),
  ship,
  addBot: someOf({ skill, ship }, 0.5),
  removeBot: seat,
  dev: someOf({ boss, level: whole(1, 3), phase: oneOf("opening", "last"), seed: text, invulnerable: flag }, 0.25),
  pause: oneOf(true, false, false, false),
  step: oneOf(1, 2, 300, undefined),
  replay: someOf({ id: oneOf("<result>"), offset: oneOf(0, 0, 100, 65_536) }, 1),
  catalogue: someOf({ part: cataloguePart, offset: oneOf(0, 0, 100, 2 ** 40) }, 1),
  takeSeat: someOf({ ship }, 0.3),
  chooseFight: someOf({ mode: oneOf("boss", "trek"), boss }, 0.5),
  kick: seat,
  promote: seat,
  chooseUpgrade: upgrade,
  ping: (dice, { messages }) => fieldsOf(dice, messages.get("ping")),
  message: packMessage,
};

export function payloadOf(type: keyof ClientMessages, dice: Dice, content: Content): unknown {
  return (PAYLOADS[type] ?? nothing)(dice, content);
}

export const JOIN_OPTIONS: Readonly<Record<keyof JoinOptions, Make>> = {
  ...{ name: text, mode, boss, ship, bots: skill, private: flag, spectate: flag, intro: flag, replays: flag },
  code: oneOf("<code>", "Join me at https://game.example/?code=<code>!", "AB12CD"),
  protocol: oneOf(1, PROTOCOL_VERSION, PROTOCOL_VERSION, PROTOCOL_VERSION, PROTOCOL_VERSION + 1),
  secret: oneOf("<secret>"),
  retryOf: oneOf("<session>"),
};

export const TICKET_CLAIMS: Makers = {
  ...{ sub: user, exp: oneOf(EXPIRY), name: text, ship, room: oneOf("<room>") },
  loadout: someOf(
    {
      weapon: (dice, content) => idIn(dice.pick(["weapons", "abilities"]))(dice, content),
      abilities: listOf(6, idIn("abilities")),
      upgrades: listOf(64, upgrade),
      modifiers: someOf({ hull: factor, shield: factor, speed: factor, damage: factor }, 0.5),
    },
    0.5,
  ),
};

const ORDER: Readonly<Record<keyof Order, Make>> = {
  ...{ mode, boss, level: whole(1, 3), seed: text, difficulty: oneOf(0.1, 1, 100), maxPlayers: whole(1, 8) },
  bots: skill,
  allowedUsers: listOf(3, user),
  waitFor: someOf(
    { players: whole(1, 3), users: listOf(2, user), seconds: whole(1, 3600), otherwise: oneOf("start", "cancel") },
    0.6,
    "seconds",
  ),
  metadata: someOf({ raid: whole(1, 9), tags: listOf(3, text) }, 0.5),
};

/** By the names that `openapi.json` gives to fields, parameters and headers. */
export const ADMIN_VALUES: Makers = {
  ...ORDER,
  "Idempotency-Key": oneOf("<user>", "<stranger>"),
  ...{ userId: user, seat: oneOf("2", "3", "4"), message: text },
  ...{ name: oneOf("posted"), fields: nothing },
  ...{
    after: oneOf("000000000000000.", "001700000000000.a"),
    since: oneOf("2026-01-31T12:00:00Z"),
    limit: whole(1, 20),
  },
  ...{ user, outcome: oneOf("victory", "defeat", "abandoned", "aborted") },
};
