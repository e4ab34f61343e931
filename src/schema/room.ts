import { type SchemaType, schema, t } from "@colyseus/schema";
import { BeamState, CueState, VolleyState, ZoneState } from "./attacks.ts";
import { EnemyState, ShipState } from "./bodies.ts";
import { Catalogue } from "./catalogue.ts";
import { PingState } from "./kit.ts";
import { AdviceState, MeterState } from "./script.ts";
import { ArenaState, BossState, LevelState, MapState, ObstacleState } from "./stage.ts";

/** Where a room stands: before its first run, in one, or after one. */
export type RoomPhase = "lobby" | "playing" | "victory" | "defeat";

/** Who may join: anyone, those with the party's code, or those whom the backend sends. */
export type RoomAccess = "public" | "party" | "ordered";

/**
 * Why a run stands still: its intro is `waiting` for a player to begin, it has been restored and is `resuming` until its
 * players are back, either of those is `counting` down, or it is `paused`.
 */
export type RunHold = "none" | "waiting" | "resuming" | "counting" | "paused";

/** Keyed by seat id, "1" to "8". A seat's ship, while there is one, has the same key in `ships`. */
export const SeatState = schema(
  {
    /** The player's own text. Never put it in a page as markup. */
    name: t.string(),
    /** The socket that holds the seat, so that a client can find its own. Empty for a bot. */
    sessionId: t.string(),
    /** Index into the catalogue's `ships`. */
    ship: t.uint16(),
    ready: t.boolean(),
    bot: t.boolean(),
    /** False while the room waits for a dropped player to come back. */
    connected: t.boolean(),
    /** A run is under way without this player, who enters it by readying. */
    sittingOut: t.boolean(),
    /** They entered this run in a ship that someone else had left damaged. */
    inheritedDamage: t.boolean(),
  },
  "SeatState",
);
export type SeatState = SchemaType<typeof SeatState>;

/** One of a boss's phases. */
export const PhaseEntry = schema({ boss: t.string(), id: t.string(), name: t.string() }, "PhaseEntry");
export type PhaseEntry = SchemaType<typeof PhaseEntry>;

/** The `DevSettings` that runs start with. What is unset is empty. */
export const DevState = schema(
  {
    boss: t.string().default(""),
    level: t.uint8().default(1),
    phase: t.string().default(""),
    seed: t.string().default(""),
    invulnerable: t.boolean().default(false),
    /** The seed of the latest run, whether or not it was asked for. */
    runSeed: t.string().default(""),
    /** Of every boss, to choose from. */
    phases: t.array(PhaseEntry),
  },
  "DevState",
);
export type DevState = SchemaType<typeof DevState>;

/** What the room plays, and who may join it. */
export const LobbyState = schema(
  {
    mode: t.string().default(""),
    /** The boss that was asked for, or empty for a random one. */
    boss: t.string().default(""),
    /** A private party's code, or empty. */
    code: t.string().default(""),
    minPlayers: t.uint8().default(1),
    maxPlayers: t.uint8().default(0),
    spectators: t.uint8().default(0),
    /** Whether the server was started with `--dev`, and if so what is wrong with the pack as last saved. */
    dev: t.boolean().default(false),
    problems: t.array("string"),
    /** A `RoomAccess`. */
    access: t.string().default("public"),
    /** The seat of a private party's leader, or 0. */
    leader: t.uint8().default(0),
    /** Until the countdown starts the run, or 0 while there is none. */
    startsInSeconds: t.uint16().default(0),
    /** Until the room closes for being idle, or 0 while that is far off. */
    closesInSeconds: t.uint16().default(0),
    /** How many more players an order waits for, and for how much longer. */
    awaitedPlayers: t.uint8().default(0),
    awaitedSeconds: t.uint16().default(0),
    /** A `RunHold`. While it is not `none`, inputs do nothing. */
    hold: t.string().default("none"),
    /** What is left of the hold's wait or count, or 0. */
    holdSeconds: t.uint8().default(0),
    /** Only in dev mode. */
    devState: t.ref(DevState).optional(),
    /** The run is due, and waits until the server has the headroom for it. */
    queued: t.boolean().default(false),
  },
  "LobbyState",
);
export type LobbyState = SchemaType<typeof LobbyState>;

/** All that a room syncs. Every client of one protocol version gets the same. */
export const BossRoomState = schema(
  {
    /** Starts from 0 with each run. */
    tick: t.uint32().default(0),
    /** A `RoomPhase`. It stays at `victory` or `defeat` until the party is ready again. */
    phase: t.string().default("lobby"),
    /** How many runs this room has started. */
    run: t.uint32().default(0),
    lobby: t.ref(LobbyState),
    seats: t.map(SeatState),
    catalogue: t.ref(Catalogue),
    level: t.ref(LevelState),
    arena: t.ref(ArenaState),
    boss: t.ref(BossState),
    terrain: t.map(ObstacleState),
    /** Changes whenever an obstacle comes or goes. */
    terrainRevision: t.uint32().default(0),
    ships: t.map(ShipState),
    enemies: t.map(EnemyState),
    volleys: t.map(VolleyState),
    beams: t.map(BeamState),
    zones: t.map(ZoneState),
    cues: t.map(CueState),
    /** Bodies on the party's side that are not ships, and bodies on neither side. */
    allies: t.map(EnemyState),
    neutrals: t.map(EnemyState),
    meters: t.map(MeterState),
    advice: t.map(AdviceState),
    pings: t.map(PingState),
    map: t.ref(MapState),
  },
  "BossRoomState",
);
export type BossRoomState = SchemaType<typeof BossRoomState>;
