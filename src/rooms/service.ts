import type { AuthContext } from "@colyseus/core";
import { type Logger, pino } from "pino";
import type { MemoryBudget } from "../replay/player-replay.ts";
import { ROOM_NAME, type RunResult } from "../schema/index.ts";
import type { Content } from "../sim/definitions/content.ts";
import type { BossRoom } from "./boss-room.ts";
import { FAREWELLS } from "./farewells.ts";
import type { Identity } from "./joining/identity.ts";
import { RateLimits } from "./joining/rate-limits.ts";
import type { RoomRecord } from "./saving/room-record.ts";
import { Load } from "./scheduling/load.ts";
import type { Overrun } from "./scheduling/overrun.ts";
import { Scheduler } from "./scheduling/scheduler.ts";
import { Watchdog } from "./scheduling/watchdog.ts";
import { type RoomSettings, roomSettingsOf } from "./settings.ts";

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
  /** Colyseus has asked this process for a new room, which it may yet refuse. */
  roomRequested?(): void;
  stepped?(costMs: number): void;
  refused?(reason: string): void;
  scriptsCut?(count: number): void;
  overran?(kind: Overrun["kind"]): void;
  /** In dev mode, the latest lines of a room's trace. */
  traced?(roomId: string, lines: readonly string[]): void;
}

/** What the rooms of one definition share on one process. */
export class RoomService {
  readonly settings: Readonly<RoomSettings>;
  readonly authenticate: BossRoomOptions["authenticate"];
  readonly onResult: BossRoomOptions["onResult"];
  readonly log: Logger;
  readonly limits: RateLimits;
  readonly rooms = new Set<BossRoom>();
  readonly load: Load<BossRoom>;
  readonly scheduler: Scheduler<BossRoom>;
  /** Colyseus gives it its name when the server is defined. */
  definition: { readonly name: string } = { name: ROOM_NAME };
  observer: RoomObserver = {};
  /** With a store, gives a new room its place there. That then takes its results, and `onResult` does not. */
  createRecord: ((roomId: string) => RoomRecord) | undefined;
  /** Where the server has the parts of catalogues. Without such a route, clients ask their room for them. */
  cataloguePath: string | undefined;
  readonly playerReplayMemory: MemoryBudget;
  /** A room takes it up with its next run. */
  content: Content;
  /** What is wrong with the pack as last saved, in dev mode. */
  problems: readonly string[] = [];
  /** While true, no run starts, and each room closes once it has none. */
  isDraining = false;
  /** While it drains: whether its rooms may yet move to another process, so that a lobby should not close at once. */
  isHandingOver = false;
  /** No fight can go on in this process, or start. */
  onPhysicsLost = (_hang: Overrun): void => {
    this.isDraining = true;
    for (const room of this.rooms) void room.close(FAREWELLS.fault);
  };

  constructor({ content, authenticate, onResult, log, ...settings }: BossRoomOptions) {
    this.settings = roomSettingsOf(settings);
    this.content = content;
    this.authenticate = authenticate;
    this.onResult = onResult;
    this.log = log ?? pino({ level: "warn" }, process.stderr);
    this.limits = new RateLimits(this.settings);
    this.playerReplayMemory = { freeBytes: this.settings.playerReplayMegabytes * 1024 * 1024 };
    this.load = new Load(this.rooms, this.settings.maxLoad / 100);
    const onPhysicsLost = (hang: Overrun): void => {
      this.log.fatal({ hook: hang.hook }, "a fight was broken off inside Rapier, so this process must be restarted");
      this.onPhysicsLost(hang);
    };
    this.scheduler = new Scheduler({ watchdog: Watchdog.shared, load: this.load, onPhysicsLost });
  }

  get isFull(): boolean {
    return this.rooms.size >= this.settings.maxRooms;
  }
}
