import type { AuthContext } from "@colyseus/core";
import { type Logger, pino } from "pino";
import type { ReplayFolder } from "../replay/folder.ts";
import type { BotSkill, RunResult } from "../schema/index.ts";
import type { Content } from "../sim/definitions/content.ts";
import type { BossRoom } from "./boss-room.ts";
import type { Identity } from "./identity.ts";
import { RateLimits, type RateSettings } from "./rate-limits.ts";

export interface RoomSettings extends RateSettings {
  /** Seats in a room, up to 8. By default 4. */
  maxPlayers: number;
  /** Rooms on this process. By default 200. */
  maxRooms: number;
  /** How long a dropped player's seat is kept. By default 30. */
  reconnectSeconds: number;
  /** Whether clients may create rooms, as they do by default. Otherwise only the server's own code can. */
  clientRooms: boolean;
  /** Fills the empty seats of every run with bots of this skill. */
  bots?: BotSkill | undefined;
  /** Lets clients pick the seed and the phase, and be invulnerable. Never in production. */
  dev: boolean;
}

export const DEFAULT_ROOM_SETTINGS: Readonly<RoomSettings> = {
  maxPlayers: 4,
  maxRooms: 200,
  reconnectSeconds: 30,
  clientRooms: true,
  dev: false,
  joinsPerMinute: 300,
  roomsPerMinute: 60,
  wrongCodesPerMinute: 10,
};

/** What `defineBossRoom` takes. */
export interface BossRoomOptions extends Partial<RoomSettings> {
  /** The game's definitions, from `loadContent`. */
  content: Content;
  /** Says who a joining client is. Throw or return nothing to refuse it. Without this, everyone is a guest. */
  authenticate?:
    | ((token: string | undefined, context: AuthContext) => Identity | undefined | Promise<Identity | undefined>)
    | undefined;
  /** Stores a finished run. Players are told that it is saved once this resolves, and that it is not if it rejects. */
  onResult?: ((result: RunResult) => void | Promise<void>) | undefined;
  /** A pino logger. By default, warnings and errors go to stderr. */
  log?: Logger | undefined;
}

/** What a server wants to hear from its rooms, besides results. */
export interface RoomObserver {
  /** When a run starts and every ten seconds after, with the result to report should the process die. */
  checkpoint?(result: RunResult): void;
  /** Colyseus has asked this process for a new room, which it may yet refuse. */
  roomRequested?(): void;
  stepped?(costMs: number): void;
  refused?(reason: string): void;
}

/** What the boss rooms of one process share. */
export class RoomHost {
  readonly settings: Readonly<RoomSettings>;
  readonly authenticate: BossRoomOptions["authenticate"];
  readonly onResult: BossRoomOptions["onResult"];
  readonly log: Logger;
  readonly limits: RateLimits;
  readonly rooms = new Set<BossRoom>();
  observer: RoomObserver = {};
  /** Where runs are recorded, if they are. */
  replays: ReplayFolder | undefined;
  /** A room takes it up with its next run. */
  content: Content;
  /** What is wrong with the pack as last saved, in dev mode. */
  problems: readonly string[] = [];
  /** While true, no run starts, and each room closes once it has none. */
  isDraining = false;

  constructor({ content, authenticate, onResult, log, ...settings }: BossRoomOptions) {
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    this.settings = { ...DEFAULT_ROOM_SETTINGS, ...Object.fromEntries(given) };
    this.content = content;
    this.authenticate = authenticate;
    this.onResult = onResult;
    this.log = log ?? pino({ level: "warn" }, process.stderr);
    this.limits = new RateLimits(this.settings);
  }

  get takesRooms(): boolean {
    return !this.isDraining && this.rooms.size < this.settings.maxRooms;
  }
}
