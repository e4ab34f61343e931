import { type Bounds, type Circle, clamp, isDashing, NEVER, type Point, type Walls } from "../motion/index.ts";
import type { ArenaPhase, BossRoomState, EnemyState, RoomPhase } from "../schema/index.ts";
import { blockersOf, type EarlierVelocities } from "./blockers.ts";
import { isBeingRevived, kitOf, positionOf, speedFactorOf, viewEnemy, viewShip, viewStatuses } from "./bodies.ts";
import { viewVolley } from "./bullets.ts";
import { entryAt, kindsOf } from "./catalogue.ts";
import { layoutsOf, viewMap } from "./map.ts";
import { viewBeams, viewCues, viewPings, viewZones } from "./markings.ts";
import type { Prediction } from "./prediction.ts";
import type { EnemyView, Scene, ShipView } from "./scene.ts";
import { viewAdvice, viewMeters } from "./script.ts";
import { viewSlot } from "./slots.ts";
import { boundsOf, terrainOf, viewBoss, viewLevel, viewObstacles } from "./stage.ts";

export interface SceneOptions {
  /** Shown in place of that seat's ship, with its unconfirmed shots. */
  own?: Prediction | undefined;
  /** They show which way other ships are turning, and so which bullets those will stop. */
  earlier?: EarlierVelocities | undefined;
  /** May move a body, to smooth it. Zones, cues and advice that are on it follow. */
  adjust?: (body: ShipView | EnemyView) => void;
}

/** Everything as it will be at `tick`, which is at or a little after the state's own. */
export function sceneAt(state: BossRoomState, tick: number, options: SceneOptions = {}): Scene {
  const scene = sceneWithoutBullets(state, tick, options);
  addBullets(scene, state, options);
  return scene;
}

/** Bullets are half of a scene's cost, and a bot needs them only when it picks a course. */
export function sceneWithoutBullets(state: BossRoomState, tick: number, { own, adjust }: SceneOptions = {}): Scene {
  const kinds = kindsOf(state.catalogue);
  const bounds = boundsOf(state.arena, tick);
  const ships = Array.from(state.ships, ([seat, ship]) => viewShip(Number(seat), ship, state, kinds, bounds, tick));
  const walls = layoutsOf(state, kinds)(tick)?.walls;
  if (walls) for (const ship of ships) keepOutOfWalls(ship, state.ships.get(String(ship.id)) as Point, walls);
  const ownShip = ships.find(({ id }) => id === own?.seat);
  if (own && ownShip) showPrediction(ownShip, own, state, tick);
  const viewLiving = (side: BossRoomState["enemies"]): EnemyView[] => {
    const views: EnemyView[] = [];
    if (side.size === 0) return views;
    for (const [id, body] of side) {
      if (body.hp === 0) continue;
      const view = viewEnemy(Number(id), body, state, kinds, bounds, tick);
      if (view.attachedTo) keepWithCarrier(view, body, ships, state);
      if (walls) keepOutOfWalls(view, positionOf(body, state), walls);
      views.push(view);
    }
    return views;
  };
  const enemies = viewLiving(state.enemies);
  const allies = viewLiving(state.allies);
  const neutrals = viewLiving(state.neutrals);
  const bodies = [...ships, ...enemies, ...allies, ...neutrals];
  if (adjust) for (const body of bodies) adjust(body);
  for (const ship of ships) ship.beingRevived = isBeingRevived(ship, ships, kinds);
  const findBody = (id: number): Point | undefined => (id === 0 ? undefined : bodies.find((body) => body.id === id));
  const obstacles = viewObstacles(state, tick);
  for (const { body } of obstacles) if (body) Object.assign(findBody(body) ?? {}, { solid: true });

  return {
    tick,
    phase: state.phase as RoomPhase,
    kinds,
    level: viewLevel(state, kinds, tick),
    arena: state.arena.state as ArenaPhase,
    bounds,
    finalBounds: boundsOf(state.arena, NEVER),
    boss: viewBoss(state, kinds),
    obstacles,
    ships,
    enemies,
    bullets: [],
    beams: viewBeams(state, kinds, tick, findBody, walls),
    zones: viewZones(state, kinds, tick, findBody, own),
    cues: viewCues(state, kinds, tick, findBody),
    allies,
    neutrals,
    meters: viewMeters(state, kinds, tick, findBody, own?.kit.purse),
    advice: viewAdvice(state, tick, findBody),
    pings: viewPings(state, tick, findBody),
    map: viewMap(state, kinds, tick),
  };
}

function addBullets(
  { tick, kinds, finalBounds, bullets }: Scene,
  state: BossRoomState,
  { own, earlier }: SceneOptions,
): void {
  const { lockTick } = state.arena;
  const boundsAt = (step: number): Bounds => (step >= lockTick ? finalBounds : boundsOf(state.arena, step));
  const lookahead = {
    knownTick: state.tick,
    tick,
    boundsAt,
    terrain: terrainOf(state),
    layoutAt: layoutsOf(state, kinds),
    // Without a ship of its own, a viewer is hardly ahead of the state and has nothing to mistake for a hit.
    blockers: own && state.volleys.size > 0 ? blockersOf(state, kinds, own.seat, tick, earlier) : [],
  };
  for (const [id, volley] of state.volleys) {
    const { seat, startTick, x, y, angle, count, stepX = 0, stepY = 0, stepAngle = 0, spent = 0 } = volley;
    const kind = entryAt(kinds.bullets, volley.kind);
    viewVolley({ id, kind, seat, startTick, x, y, angle, count, stepX, stepY, stepAngle, spent }, lookahead, bullets);
  }
  for (const shot of own?.shots ?? [])
    if (shot.startTick <= tick || shot.startTick > (own?.tick ?? 0)) viewVolley(shot, lookahead, bullets);
}

/** A body that heads for a wall is not drawn through it. Whether it flies, the state does not say. */
function keepOutOfWalls(view: Circle, known: Point, walls: Walls): void {
  Object.assign(view, walls.slideTo(known, view, view.radius, true));
}

/** What a ship carries stays with it, even where the ship is predicted to turn. */
function keepWithCarrier(view: EnemyView, body: EnemyState, ships: ShipView[], state: BossRoomState): void {
  const shown = ships.find(({ id }) => id === view.attachedTo);
  const known = shown && state.ships.get(String(shown.id));
  if (!shown || !known) return;
  const { x, y } = positionOf(body, state);
  Object.assign(view, { x: x + shown.x - known.x, y: y + shown.y - known.y, vx: shown.vx, vy: shown.vy });
}

/** Makes the view of a ship that of its prediction. */
export function showPrediction(ship: ShipView, own: Prediction, state: BossRoomState, tick: number): void {
  const last = own.path.length - 1;
  const along = clamp(last - (own.tick - tick), 0, last);
  const before = entryAt(own.path, Math.floor(along));
  const after = entryAt(own.path, Math.ceil(along));
  ship.x = before.x + (after.x - before.x) * (along % 1);
  ship.y = before.y + (after.y - before.y) * (along % 1);
  ship.vx = own.vx;
  ship.vy = own.vy;
  ship.aim = own.aim;
  // A moment between two ticks is part of the step to the later one, and the server judges that step by its end.
  ship.dashing = isDashing(own, Math.ceil(tick)) && Math.ceil(tick) >= own.dashEndTick - ship.kind.dashTicks;
  ship.dashTicksLeft = Math.max(0, own.dashReadyTick - tick);
  ship.driven = Math.ceil(tick) < own.driveEndTick;

  const { kit } = own;
  const [statuses, disables] = [kit.statusesAt(tick), kit.disablesAt(tick)];
  const slots = kit.slots.map((slot) =>
    viewSlot(slot, kindsOf(state.catalogue), kit.purse, kit.hindranceAt(tick), tick),
  );
  const speed = (state.ships.get(String(own.seat))?.speed ?? 0) * speedFactorOf(statuses);
  Object.assign(ship, kitOf(slots), { statuses: viewStatuses(statuses, tick), disables, speed });
}
