import { isDashing, isDisabled, magnitude, type Point, SECONDS_PER_TICK } from "../../motion/index.ts";
import { type Actor, latest } from "../bodies.ts";
import { chosenTarget } from "../combat/targeting.ts";
import type { Area } from "../script/values.ts";
import type { World } from "../world.ts";
import { toDegrees } from "./degrees.ts";
import { centreOf, copyOf, type Word } from "./names.ts";

/** Coordinates count from the centre, as those of a placement do. */
export const POINT_PROPERTIES: Readonly<Record<string, Word<Point>>> = {
  x: { type: "number", read: ({ x }, world) => x - centreOf(world).x },
  y: { type: "number", read: ({ y }, world) => y - centreOf(world).y },
  position: { type: "point", read: copyOf },
};

export const AREA_PROPERTIES: Readonly<Record<string, Word<Area>>> = {
  ...POINT_PROPERTIES,
  radius: { type: "number", read: ({ reach }) => reach },
  length: { type: "number", read: ({ reach }) => reach },
  facing: { type: "number", read: ({ angle }) => toDegrees(angle) },
};

export const BODY_PROPERTIES: Readonly<Record<string, Word<Actor>>> = {
  ...POINT_PROPERTIES,
  alive: { type: "flag", read: ({ alive }) => alive },
  health: { type: "number", read: ({ hp, alive }) => (alive ? hp : 0) },
  maxHealth: { type: "number", read: ({ maxHp }) => maxHp },
  healthShare: { type: "number", read: ({ hp, maxHp, alive }) => (alive ? hp / maxHp : 0) },
  shield: {
    type: "number",
    read: (body) => body.statuses.reduce((sum, { shieldLeft }) => sum + shieldLeft, body.isShip ? body.shield : 0),
  },
  immune: {
    type: "flag",
    read: (body, { tick }) => (body.isShip ? tick < body.invulnerableUntilTick : body.immune === true),
  },
  radius: { type: "number", read: ({ radius }) => radius },
  facing: { type: "number", read: ({ facing }) => toDegrees(facing) },
  speed: { type: "number", read: ({ vx, vy }) => magnitude(vx, vy) },
  age: { type: "number", read: ({ spawnTick }, { tick }) => (tick - spawnTick) * SECONDS_PER_TICK },
  id: { type: "number", read: ({ id }) => id },
  isShip: { type: "flag", read: ({ isShip }) => isShip },
  isBoss: { type: "flag", read: (body) => !body.isShip && body.bossBody !== undefined },
  type: { type: "text", text: "type", read: ({ kind }) => kind.id },
  group: { type: "text", text: "group", read: ({ group }) => group ?? "" },
  role: { type: "text", text: "role", read: ({ group }) => group ?? "" },
  side: { type: "text", text: "side", read: ({ side }) => side },
  owner: { type: "body", read: ({ owner }) => latest(owner) },
  target: { type: "body", read: (body, world) => targetOf(world, body) },
  attachedTo: { type: "body", read: ({ attachment }) => latest(attachment?.to) },
  casting: { type: "text", text: "ability", read: ({ casts }) => casts.at(-1)?.ability.id ?? "" },
  dashing: { type: "flag", read: (body, { tick }) => body.isShip && isDashing(body, tick) },
  firing: { type: "flag", read: (body) => body.isShip && body.lastInput.fire && !isDisabled("fire", body.disables) },
  using: { type: "flag", read: (body) => body.isShip && body.alive && body.lastInput.use === true },
};

/** What comes before an id, as in `it.stacks.wound`. Meters are the compiler's, since some take a second index. */
export const BODY_TABLES: Readonly<
  Record<string, { ids: "status or group" | "affix"; read(body: Actor, id: string, world: World): number }>
> = {
  stacks: {
    ids: "status or group",
    read: (body, id) => statusesNamed(body, id).reduce((sum, { stacks }) => sum + stacks, 0),
  },
  timeLeft: {
    ids: "status or group",
    // After this tick, as a duration counts, so that one that is handed on ends when it would have.
    read: (body, id, { tick }) =>
      Math.max(0, ...statusesNamed(body, id).map(({ endTick }) => endTick - tick - 1)) * SECONDS_PER_TICK,
  },
  affixes: {
    ids: "affix",
    read: (body, id) => Number(!body.isShip && body.affixes.some(({ affix }) => affix.id === id)),
  },
};

function statusesNamed({ statuses }: Actor, id: string): Actor["statuses"] {
  return statuses.filter(({ kind }) => kind.id === id || kind.group === id);
}

function targetOf(world: World, body: Actor): Actor | undefined {
  if (world.mixedSides || body.side !== "hostile") world.script.steps += world.enemies.length / 10;
  return chosenTarget(world, body);
}
