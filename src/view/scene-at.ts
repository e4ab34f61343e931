import { type Bounds, clamp, isDashing, NEVER, type Point } from "../motion/index.ts";
import type { ArenaPhase, BossRoomState, RoomPhase } from "../schema/index.ts";
import { viewEnemy, viewShip } from "./bodies.ts";
import { type Lookahead, viewVolley } from "./bullets.ts";
import { entryAt, type Kinds, kindsOf } from "./catalogue.ts";
import { viewBeams, viewCues, viewZones } from "./markings.ts";
import type { Prediction } from "./prediction.ts";
import type { EnemyView, Scene, ShipView } from "./scene.ts";
import { boundsOf, terrainOf, viewBoss, viewLevel, viewObstacles } from "./stage.ts";

export interface SceneOptions {
  /** Shown in place of that seat's ship, with its unconfirmed shots. */
  own?: Prediction | undefined;
  /** May move a body, to smooth it. Zones and cues that are on it follow. */
  adjust?: (body: ShipView | EnemyView) => void;
}

/** Everything as it will be at `tick`, which is at or a little after the state's own. */
export function sceneAt(state: BossRoomState, tick: number, options: SceneOptions = {}): Scene {
  const scene = sceneWithoutBullets(state, tick, options);
  addBullets(scene, state, options.own);
  return scene;
}

/** Bullets are half of a scene's cost, and a bot needs them only when it picks a course. */
export function sceneWithoutBullets(state: BossRoomState, tick: number, { own, adjust }: SceneOptions = {}): Scene {
  const kinds = kindsOf(state.catalogue);
  const bounds = boundsOf(state.arena, tick);
  const ships = Array.from(state.ships, ([seat, ship]) => viewShip(Number(seat), ship, state, kinds, bounds, tick));
  const ownShip = ships.find(({ id }) => id === own?.seat);
  if (own && ownShip) showPrediction(ownShip, own, tick);
  const enemies: EnemyView[] = [];
  for (const [id, enemy] of state.enemies) {
    if (enemy.hp > 0) enemies.push(viewEnemy(Number(id), enemy, state, kinds, bounds, tick));
  }
  const bodies = [...ships, ...enemies];
  if (adjust) for (const body of bodies) adjust(body);
  const findBody = (id: number): Point | undefined => (id === 0 ? undefined : bodies.find((body) => body.id === id));

  return {
    tick,
    phase: state.phase as RoomPhase,
    kinds,
    level: viewLevel(state, tick),
    arena: state.arena.state as ArenaPhase,
    bounds,
    finalBounds: boundsOf(state.arena, NEVER),
    boss: viewBoss(state, kinds),
    obstacles: viewObstacles(state, tick),
    ships,
    enemies,
    bullets: [],
    beams: viewBeams(state, kinds, tick),
    zones: viewZones(state, kinds, tick, findBody),
    cues: viewCues(state, kinds, tick, findBody),
  };
}

function addBullets({ tick, kinds, finalBounds, bullets }: Scene, state: BossRoomState, own?: Prediction): void {
  const { lockTick } = state.arena;
  const boundsAt = (step: number): Bounds => (step >= lockTick ? finalBounds : boundsOf(state.arena, step));
  const lookahead = {
    knownTick: state.tick,
    tick,
    boundsAt,
    terrain: terrainOf(state),
    allies: alliesOf(own, state, kinds),
  };
  for (const [id, volley] of state.volleys) {
    const { seat, startTick, x, y, angle, count, stepX = 0, stepY = 0, stepAngle = 0, spent = 0 } = volley;
    const kind = entryAt(kinds.bullets, volley.kind);
    viewVolley({ id, kind, seat, startTick, x, y, angle, count, stepX, stepY, stepAngle, spent }, lookahead, bullets);
  }
  for (const shot of own?.shots ?? []) if (shot.startTick <= tick) viewVolley(shot, lookahead, bullets);
}

/** Without a ship of its own, a viewer is hardly ahead of the state and has nothing to mistake for a hit. */
function alliesOf(own: Prediction | undefined, state: BossRoomState, kinds: Kinds): Lookahead["allies"] {
  if (!own) return [];
  return [...state.ships].flatMap(([seat, ship]) => {
    if (Number(seat) === own.seat || ship.downed || isDashing(ship, state.tick + 1)) return [];
    const { x, y, vx, vy, pullX, pullY } = ship;
    return {
      x,
      y,
      vx: vx + pullX,
      vy: vy + pullY,
      courseTick: state.tick,
      radius: entryAt(kinds.ships, ship.kind).radius,
    };
  });
}

function showPrediction(ship: ShipView, own: Prediction, tick: number): void {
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
  ship.dashing = isDashing(own, Math.ceil(tick));
  ship.dashTicksLeft = Math.max(0, own.dashReadyTick - tick);
}
