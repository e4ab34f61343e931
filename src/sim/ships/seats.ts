import { ABILITY_BUTTONS, NEVER, NO_CONTROLS, nearestInside, type Point, pointAt } from "../../motion/index.ts";
import type { AbilitySlot, PlayerRecord, Ship } from "../bodies.ts";
import { silence } from "../combat/casts.ts";
import { noteSide } from "../combat/sides.ts";
import { createSlot } from "../combat/slots.ts";
import { setStatuses } from "../combat/statuses.ts";
import { lookUp } from "../definitions/content.ts";
import { despawn } from "../enemies/remove.ts";
import { MAX_SHIPS } from "../limits.ts";
import { arrivalInMap } from "../maps/entering.ts";
import { detach } from "../moving/attach.ts";
import { emit } from "../script/listeners.ts";
import { removeMeters } from "../script/meters.ts";
import { enterLevel, scriptShip } from "../script/stages.ts";
import { levelInPlay, type World } from "../world.ts";
import { type FittedShip, type Loadout, outfit } from "./loadout.ts";
import { partyCentre, presentShips, putShip } from "./party.ts";
import { noteArrival, noteLeaving } from "./party-size.ts";
import { offerUpgradesTo, revokeUpgrades } from "./upgrades.ts";

export interface JoinCommand {
  type: "join";
  /** From 1 to 8. It is also the ship's id. */
  seat: number;
  /** Figures are kept under this name, across seats. */
  player: string;
  /** The id of a ship in the content. */
  ship: string;
  loadout?: Loadout | undefined;
}

export interface LeaveCommand {
  type: "leave";
  seat: number;
}

const ARRIVAL_RADIUS = 80;
const ARRIVAL_GRACE_TICKS = 60;

/**
 * Seats a player. A seat that has been used keeps its damage, statuses and cooldowns, whoever takes it, and a player who
 * comes back to another seat brings their damage along.
 */
export function join(world: World, { seat, player, ship: shipId, loadout }: JoinCommand): void {
  if (!Number.isInteger(seat) || seat < 1 || seat > MAX_SHIPS) {
    throw new RangeError(`A seat is a whole number from 1 to ${MAX_SHIPS}, not ${seat}.`);
  }
  const kind = outfit(lookUp(world.content.ships, shipId, "ship"), loadout);
  leave(world, { type: "leave", seat });
  const record = recordFor(world, player, kind, loadout);
  const known = world.ships.find(({ id }) => id === seat);
  const ship = known ?? launch(world, seat, kind, record);
  const isNewKind = known?.kind.id !== kind.id;
  if (isNewKind || ship.record !== record) revokeUpgrades(world, ship);
  refit(world, ship, kind);
  if (isNewKind) scriptShip(world, ship);
  resumeTimers(world, ship);
  ship.hp = Math.min(ship.hp, ship.maxHp * record.hullShareAtLeaving);
  const spot = world.map
    ? arrivalInMap(world, world.map, ship)
    : nearestInside(world.bounds, ship.x, ship.y, ship.radius);
  Object.assign(ship, { record, loadout, present: true, alive: ship.hp > 0 });
  putShip(world, ship, spot);
  world.physics.addBody(ship, "ship");
  noteSide(world, ship);
  noteArrival(world, ship);
  if (levelInPlay(world)) enterLevel(world, ship);
  else offerUpgradesTo(world, ship);
}

export function leave(world: World, { seat }: LeaveCommand): void {
  const ship = world.ships.find(({ id }) => id === seat);
  if (!ship?.present) return;
  noteLeaving(world, ship);
  emit(world, { name: "despawned", target: ship });
  Object.assign(ship, {
    present: false,
    alive: false,
    controls: NO_CONTROLS,
    lastInput: NO_CONTROLS,
    reviveProgressTicks: 0,
    leftTick: world.tick,
  });
  ship.record.hullShareAtLeaving = ship.hp / ship.maxHp;
  silence(world, ship);
  detach(world, ship);
  // Or the next to take the seat would have their pets, and the credit for them.
  for (const body of world.enemies) if (body.ship === ship && body.side === "party") despawn(world, body);
  world.physics.removeBody(ship);
}

/** Makes every ship whole, between levels. */
export function repairShips(world: World): void {
  for (const ship of world.ships) {
    Object.assign(ship, { hp: ship.maxHp, shield: ship.kind.shield, alive: ship.present, reviveProgressTicks: 0 });
  }
  for (const record of world.players.values()) record.hullShareAtLeaving = 1;
}

/** Time stands still for an absent ship, or leaving would be a way to wait out a burn or recharge a shield. */
function resumeTimers(world: World, ship: Ship): void {
  const ticksAway = world.tick - ship.leftTick;
  for (const status of ship.statuses) status.endTick = Math.min(NEVER, status.endTick + ticksAway);
  ship.shieldRechargeTick += ticksAway;
}

function recordFor(world: World, player: string, kind: FittedShip, loadout: Loadout | undefined): PlayerRecord {
  const figures = { ticksPresent: 0, damageDealt: 0, healingDone: 0, revives: 0, downs: [] };
  const tallies = { damageTaken: new Map(), awards: new Map(), upgrades: [...(loadout?.upgrades ?? [])] };
  const record = world.players.get(player) ?? { player, ship: kind.id, hullShareAtLeaving: 1, ...figures, ...tallies };
  record.ship = kind.id;
  world.players.set(player, record);
  return record;
}

export function launch(world: World, seat: number, kind: FittedShip, record: PlayerRecord): Ship {
  const { x, y } = arrivalPoint(world, seat);
  const ship: Ship = {
    id: seat,
    isShip: true,
    side: "party",
    typeId: kind.id,
    group: kind.role,
    kind,
    loadout: undefined,
    weapon: world.content.weapons.get(kind.weapon),
    record,
    contact: { cause: `ship:${kind.id}`, side: "party", body: undefined, power: kind.power },
    owner: undefined,
    successor: undefined,
    spawnTick: world.tick,
    creditAtArrival: 0,
    present: false,
    leftTick: world.tick,
    alive: false,
    x,
    y,
    fromX: x,
    fromY: y,
    vx: 0,
    vy: 0,
    pullX: 0,
    pullY: 0,
    radius: kind.radius,
    facing: 0,
    hp: kind.hull,
    maxHp: kind.hull,
    shield: kind.shield,
    shieldRechargeTick: 0,
    // Someone who arrives mid-fight has not seen what is already in the air.
    invulnerableUntilTick: world.progress ? world.tick + ARRIVAL_GRACE_TICKS : 0,
    dashEndTick: 0,
    dashReadyTick: 0,
    fireReadyTick: 0,
    reviveProgressTicks: 0,
    controls: NO_CONTROLS,
    silentTicks: 0,
    input: undefined,
    lastInput: NO_CONTROLS,
    waitedTicks: 0,
    dashDelayTicks: 0,
    driveX: 0,
    driveY: 0,
    driveEndTick: 0,
    granted: [],
    speedScale: 1,
    forcedBehaviour: undefined,
    steering: undefined,
    route: undefined,
    selectedTarget: undefined,
    orderedTarget: undefined,
    attachment: undefined,
    statuses: [],
    disables: kind.disables,
    untargetable: kind.untargetable,
    listeners: [],
    meters: [],
    variables: undefined,
    casts: [],
    abilities: createKit(world, kind),
  };
  world.ships.push(ship);
  world.ships.sort((a, b) => a.id - b.id);
  return ship;
}

/** The weapon comes last, so that holding its button never keeps an ability from starting. */
function createKit(world: World, { weapon, abilities }: FittedShip): AbilitySlot[] {
  const slots = abilities
    .slice(0, ABILITY_BUTTONS.length)
    .map((id, index) => createSlot(world, id, ABILITY_BUTTONS[index]));
  if (world.content.weapons.has(weapon)) return slots;
  if (!world.content.abilities.has(weapon)) lookUp(world.content.weapons, weapon, "weapon");
  return [...slots, createSlot(world, weapon, "fire")];
}

function arrivalPoint(world: World, seat: number): Point {
  return pointAt(partyCentre(world), seat, presentShips(world).length > 0 ? ARRIVAL_RADIUS : 0);
}

/** Changes a ship's kind, keeping the share of hull and shield that it has left. */
function refit(world: World, ship: Ship, kind: FittedShip): void {
  if (ship.kind === kind) return;
  if (ship.kind.id !== kind.id) removeMeters(world, ship, ship.kind.meters);
  const abilities = createKit(world, kind);
  // A new ability waits for the later of the old cooldowns, or changing ships would be a way to reset them.
  // It waits no longer than if it had just been cast, though.
  const latestTick = Math.max(0, ...ship.abilities.map(({ readyTick }) => readyTick));
  for (const slot of abilities) {
    const same = ship.abilities.filter(({ ability }) => ability === slot.ability);
    const held = same.find(({ button }) => button === slot.button) ?? same.sort((a, b) => b.readyTick - a.readyTick)[0];
    const longestTick =
      typeof slot.ability.cooldownTicks === "number" ? world.tick + slot.charges * slot.cooldownTicks : latestTick;
    if (held) Object.assign(slot, { readyTick: held.readyTick, cooldownTicks: held.cooldownTicks });
    else if (slot.button !== "fire") slot.readyTick = Math.max(slot.readyTick, Math.min(latestTick, longestTick));
  }
  Object.assign(ship, {
    hp: (ship.hp / ship.maxHp) * kind.hull,
    shield: ship.kind.shield > 0 ? (ship.shield / ship.kind.shield) * kind.shield : 0,
    maxHp: kind.hull,
    typeId: kind.id,
    group: kind.role,
    radius: kind.radius,
    weapon: world.content.weapons.get(kind.weapon),
    kind,
    abilities,
  });
  ship.contact.power = kind.power;
  setStatuses(ship, ship.statuses);
}
