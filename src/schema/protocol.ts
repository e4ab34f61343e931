/** Goes up when fields or messages are added. A server takes every client up to its own version. */
export const PROTOCOL_VERSION = 2;
/** The name that `bossroom serve` gives the room in matchmaking. */
export const ROOM_NAME = "boss";
/** Where `bossroom serve` has the parts of catalogues, each by its name. */
export const CATALOGUE_PATH = "/catalogue/";
/** The most characters in a player's name. */
export const MAX_NAME_LENGTH = 24;
/** The server patches on every second tick. */
export const TICKS_PER_PATCH = 2;

/** From the weakest to the strongest. */
export const BOT_SKILLS = ["novice", "competent", "expert"] as const;
/** How well a bot dodges, aims and helps. */
export type BotSkill = (typeof BOT_SKILLS)[number];

/** What a client may ask for when it joins. Anything else is refused by name. */
export interface JoinOptions {
  name?: string;
  /** `boss` (the default), `normal`, `challenge`, or a run of the studio's own. */
  mode?: string;
  /** The boss at the end of the run. By default a random one. */
  boss?: string;
  ship?: string;
  /** Makes a party that can only be joined with its code. */
  private?: boolean;
  /** A party's code, however it is typed, or a link or a message that holds it. */
  code?: string;
  spectate?: boolean;
  /** In a room that this join creates, bots of this skill fill the empty seats whenever a run starts. */
  bots?: BotSkill;
  /** This client shows a run's intro, and sends `begin`. A run has one if all of its players say so. */
  intro?: boolean;
  /** Has the room record the runs that this player starts, for `replay`. */
  replays?: boolean;
  /** By default 1. */
  protocol?: number;
  /** With `joinById`, gets back the place that this secret was given for. */
  secret?: string;
  /**
   * For a retry that no person asked for: the `sessionId` with which this client first got that place. It is refused if
   * another client has taken the place over since.
   */
  retryOf?: string;
}

/** What a party plays next. Without `boss`, it is a random one. */
export interface FightChoice {
  mode?: string | undefined;
  boss?: string | undefined;
}

/** Only a server started with `--dev` takes this. It restarts the run with these settings. */
export interface DevSettings {
  /** Fought at the first level that can draw it, or else at the last boss level. By default, bosses stay as they were. */
  boss?: string | undefined;
  /** Where the run starts, from 1. By default that of `boss`, or else the first. */
  level?: number | undefined;
  /** One of that boss's or, without `boss`, of a boss that the run will meet. */
  phase?: string | undefined;
  /** By default a new one. */
  seed?: string | undefined;
  invulnerable?: boolean | undefined;
}

/** A mark for the party to see. With neither `at` nor `on`, it is where its sender is. */
export interface PingOptions {
  /** By default `look`. */
  kind?: "look" | "attack" | "danger" | "help" | undefined;
  at?: { x: number; y: number } | undefined;
  /** A body's id. */
  on?: number | undefined;
}

/** The payload of each message that a client can send. With `room.request`, a refusal comes back as its reason. */
export interface ClientMessages {
  /** Nothing means `true`. */
  ready: boolean | undefined;
  /** A ship's id, while the sender is in no run. */
  ship: string;
  addBot: { skill?: BotSkill; ship?: string } | undefined;
  /** A seat id. */
  removeBot: string;
  dev: DevSettings;
  /** In dev mode, whether the run stands still. Nothing means `true`. */
  pause: boolean | undefined;
  /** In dev mode, pauses the run after this many more ticks. Nothing means 1. */
  step: number | undefined;
  /** Ends an intro's wait, and starts its count. */
  begin: undefined;
  /** With `room.request`, is answered with a `Piece` of the run whose result has this id. */
  replay: { id: string; offset: number };
  /** With `room.request`, is answered with a `Piece` of the JSON of this part of the room's catalogue. */
  catalogue: { part: string; offset: number };
  /** From a spectator. */
  takeSeat: { ship?: string } | undefined;
  /** Does nothing but keep an idle room open. */
  stay: undefined;
  /** This and the next three are for the leader. Without `mode`, the mode stays. */
  chooseFight: FightChoice;
  /** Starts the run without those who are not ready. */
  start: undefined;
  /** A seat id. */
  kick: string;
  /** A seat id, whose player then leads. */
  promote: string;
  /** The id of one of the upgrades in the ship's `offer`. */
  chooseUpgrade: string;
  ping: PingOptions | undefined;
  /** One of the `messages` that the pack declares. */
  message: { name: string; fields?: Record<string, unknown> | undefined };
}

/** Some of the bytes of a replay's file, or of a part of a catalogue. */
export interface Piece {
  bytes: Uint8Array;
  /** Of the whole file. */
  size: number;
}

/** The `code` of the error that a refused join rejects with. Its message says what was wrong. */
export const Refusal = {
  badOptions: 400,
  badTicket: 401,
  forbidden: 403,
  wrongCode: 404,
  roomFull: 409,
  clientTooNew: 426,
  tooManyRequests: 429,
  unavailable: 503,
} as const;
export type Refusal = (typeof Refusal)[keyof typeof Refusal];

/** Why the server is about to close this client's socket. */
export interface Farewell {
  reason: "kicked" | "replaced" | "closed" | "fault" | "shutdown" | "protocol" | "idle" | "cancelled" | "overloaded";
  message: string;
}

/** The payload of each message that the server sends. */
export interface ServerMessages {
  result: ResultNotice;
  farewell: Farewell;
  /** For the `secret` join option. It follows the first state, from protocol 2 on. */
  secret: string;
  /** The latest lines of the trace, as text for people. Only in dev mode, from protocol 2 on. */
  trace: string[];
  /** It follows the first state, and comes before any patch or result that needs more. From protocol 2 on. */
  catalogue: CatalogueNotice;
}

/** Which parts of the catalogue a client must have before it goes on: either `whole`, or all of `fetch` and `sent`. */
export interface CatalogueNotice {
  /** The name of the part that has every entry. When it changes, no earlier entry holds. */
  whole: string;
  /** What to put between the server's address and a name, to fetch that part. Unset if the server has no such route. */
  path?: string;
  /** The names of parts. */
  fetch: string[];
  /** The JSON of parts. */
  sent: string[];
}

/** What players get once a run has ended and the attempt to store its result is over. */
export interface ResultNotice {
  result: RunResult;
  /** Whether the result is safely stored. If not, a reward for it may come late or never. */
  saved: boolean;
  /** Which of the result's `players` this client is, if it took part. From protocol 2 on. */
  playerIndex?: number;
  /** Set if this client can ask for the run's `replay`. */
  hasReplay?: boolean;
}

/** `abandoned`: everyone left. `aborted`: the server ended it, and `reason` says why. */
export type RunOutcome = "victory" | "defeat" | "abandoned" | "aborted";

/** What became of one run: enough to grant loot from. */
export interface RunResult {
  version: 1;
  /** Fixed when the run starts. */
  id: string;
  roomId: string;
  mode: string;
  outcome: RunOutcome;
  reason?: string;
  seed: string;
  difficulty: number;
  contentHash: string;
  /** ISO 8601. */
  startedAt: string;
  durationSeconds: number;
  /** Only if the run was told where to start, by an order's `level` or in dev mode. It skipped the levels before. */
  startLevel?: number;
  levelReached: number;
  bossesKilled: string[];
  /** Each boss that was met, in order. Only results that version 0.1 stored lack this and `awards`. */
  bosses?: BossResult[];
  /** What the content's `award` effects counted for the run as a whole. */
  awards?: Record<string, number>;
  /** The name of its replay's file, if it was recorded. */
  replay?: string;
  /** Whatever the studio's backend attached to the fight. Players are sent `null`. */
  metadata: unknown;
  players: PlayerResult[];
  /** Only for an order with `waitFor` whose run never started. Its outcome is `aborted`, and it has no players. */
  cancellation?: Cancellation;
}

/** How the fight with one boss went. */
export interface BossResult {
  id: string;
  outcome: RunOutcome;
  seconds: number;
}

/** What a player flew with: their ship's own, but for what their ticket changed. Modifiers are factors. */
export interface LoadoutResult {
  weapon: string;
  abilities: string[];
  /** Only if their ticket granted any. */
  upgrades?: string[];
  modifiers: { hull: number; shield: number; speed: number; damage: number };
}

/** Who had come when an order was cancelled. */
export interface Cancellation {
  /** How many people held a seat. */
  arrived: number;
  /** Those of `waitFor.users` who held none. */
  missingUsers: string[];
}

/** One player's part in a run. Everyone who had a ship at any time has one. */
export interface PlayerResult {
  /** From the player's ticket. A guest or a bot has none. */
  userId: string | null;
  name: string;
  /** The last seat that they held. */
  seat: string;
  ship: string;
  /** Only results that version 0.1 stored lack this, `awards` and `upgrades`. */
  loadout?: LoadoutResult;
  bot: boolean;
  /** Whether they were gone when the run ended. */
  left: boolean;
  /** False too for one whose link had dropped, but whose seat was still being kept. */
  connected: boolean;
  secondsPresent: number;
  /** For how much of that they pressed nothing. Only results that version 0.1 stored lack it. */
  secondsIdle?: number;
  damageDealt: number;
  damageTaken: number;
  healingDone: number;
  revives: number;
  /** What brought their ship down, each time. Look a `cause` up in the catalogue's `mechanics`. */
  downs: { second: number; cause: string }[];
  /** What the content's `award` effects counted for them. */
  awards?: Record<string, number>;
  /** Those of their ticket, then those that they chose, in order. One that they have twice is here twice. */
  upgrades?: string[];
}
