export type {
  Assets,
  ColorName,
  Frame,
  GameAssets,
  GameSound,
  Manifest,
  Sound,
  Sprite,
  Theme,
  Word,
} from "../assets/index.ts";
export { ASSET_NAME } from "../assets/index.ts";
export type { ArtTile, MapArt, MapGeometry, Outline, SpriteLayer, TileLayer } from "../map/index.ts";
export { GID } from "../map/index.ts";
export type { Aim, Bounds, Button, Circle, Controls, Cost, Point, Press, Segment } from "../motion/index.ts";
export {
  ABILITY_BUTTONS,
  BUTTONS,
  DISABLES,
  NO_CONTROLS,
  SIGHT_RADIUS,
  TICKS_PER_SECOND,
  WORLD_HALF_SIZE,
  zoneContains,
} from "../motion/index.ts";
export type {
  BossRoomState,
  BotSkill,
  DevSettings,
  DevState,
  FightChoice,
  PingOptions,
  PlayerResult,
  ResultNotice,
  RoomAccess,
  RoomPhase,
  RunHold,
  RunResult,
  SeatState,
} from "../schema/index.ts";
export { ALLY_SEAT, BOT_SKILLS, MAX_NAME_LENGTH } from "../schema/index.ts";
export { findPartyCode } from "../schema/party-code.ts";
export type {
  AbilityKind,
  AimingMark,
  BossKind,
  BulletKind,
  Kind,
  Kinds,
  MapKind,
  MechanicKind,
  Meta,
  ModeKind,
  PreviewKind,
  ShipKind,
  StatusKind,
  WeaponKind,
} from "../view/index.ts";
export {
  aimingMark,
  alliesFor,
  bodyById,
  otherBodies,
  sceneAt,
  usableFrom,
  zoneAhead,
  zoneCovers,
} from "../view/index.ts";
export type * from "../view/scene.ts";
export { BossroomClient, type ClientOptions, type Invite, type PlayOptions } from "./client.ts";
export { JoinError, type JoinFailure } from "./errors.ts";
export type { Closure, FightEvents, SessionEvents, SessionStatus } from "./events.ts";
export type { TokenStorage } from "./place.ts";
export type { Session, SessionStats } from "./session.ts";
export { type Walls, wallsIn } from "./walls.ts";
