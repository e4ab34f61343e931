import * as attacks from "./attacks.ts";
import * as bodies from "./bodies.ts";
import * as catalogue from "./catalogue.ts";
import { ShipInput } from "./input.ts";
import * as room from "./room.ts";
import * as stage from "./stage.ts";

/**
 * How many of each class's first fields protocol 1 has. It never changes. A client with generated classes is
 * corrupted by a field that it does not know, so a protocol 1 socket is sent these and nothing else.
 */
export const PROTOCOL_1_FIELDS: ReadonlyMap<unknown, number> = new Map<unknown, number>([
  [room.BossRoomState, 17],
  [room.LobbyState, 8],
  [room.SeatState, 6],
  [stage.ArenaState, 10],
  [stage.BarState, 3],
  [stage.BossState, 5],
  [stage.LevelState, 5],
  [stage.ObstacleState, 8],
  [stage.WallState, 4],
  [bodies.EnemyState, 17],
  [bodies.ShipState, 25],
  [bodies.StatusState, 3],
  [attacks.BeamState, 11],
  [attacks.CueState, 9],
  [attacks.VolleyState, 11],
  [attacks.ZoneState, 15],
  [catalogue.BossEntry, 5],
  [catalogue.BulletEntry, 9],
  [catalogue.Catalogue, 11],
  [catalogue.CueEntry, 3],
  [catalogue.EnemyEntry, 3],
  [catalogue.MechanicEntry, 7],
  [catalogue.ModeEntry, 4],
  [catalogue.ShipEntry, 14],
  [catalogue.StatusEntry, 4],
  [catalogue.WeaponEntry, 7],
  [ShipInput, 7],
]);
