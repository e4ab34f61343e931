import type { Point } from "../motion/index.ts";
import type { BossRoomState, Farewell, ResultNotice } from "../schema/index.ts";
import { otherBodyOf, positionOf, viewEnemy } from "../view/bodies.ts";
import {
  type AdviceView,
  type CueView,
  type EnemyView,
  entryAt,
  kindsOf,
  type MechanicKind,
  type PingView,
  type StatusKind,
} from "../view/index.ts";
import { type BodyFinder, viewCues, viewPings } from "../view/markings.ts";
import { viewAdvice } from "../view/script.ts";
import { boundsOf } from "../view/stage.ts";

/** `reconnecting` lasts until the state has come again, or the session closes. */
export type SessionStatus = "connected" | "reconnecting" | "closed";

/** Why a session ended. */
export interface Closure {
  /** `left` after `leave()`, `lost` when reconnecting failed, and otherwise what the server said. */
  reason: Farewell["reason"] | "left" | "lost";
  /** Fit to show to a player. */
  message: string;
}

/** What happens in a fight. Each is worked out from the state, so none costs a byte. */
export interface FightEvents {
  /** `run` counts the room's runs from 1. */
  runStarted: (event: { run: number }) => void;
  /** `number` counts from 1 in each run. */
  levelStarted: (event: { number: number; kind: string }) => void;
  /** Also for an arena that starts to close. */
  arenaSealed: (event: Point) => void;
  /** With the centre of the arena that has gone, however its level ended. */
  wallsDown: (event: Point) => void;
  /** The boss has entered a phase, its first included. */
  phaseChanged: (event: { phase: string; name: string }) => void;
  /** An enemy with affixes has arrived that is not one of the boss's bodies. */
  eliteSpawned: (enemy: EnemyView) => void;
  /** An enemy's telegraph has begun. */
  cast: (event: { enemy: EnemyView; ability: MechanicKind }) => void;
  /** A ship or an enemy lost health or shield: the net amount since the patch before. */
  hit: (event: Point & { id: number; target: "ship" | "enemy"; amount: number }) => void;
  /** An enemy was killed. One that is only removed, as when its level ends, has no death. */
  death: (enemy: EnemyView) => void;
  /** As `hit`, for a body on the party's side that is not a ship. */
  allyHit: (event: Point & { id: number; amount: number }) => void;
  /** As `death`, for such a body. */
  allyDeath: (ally: EnemyView) => void;
  /** As `hit`, for a body on neither side. */
  neutralHit: (event: Point & { id: number; amount: number }) => void;
  /** As `death`, for such a body. */
  neutralDeath: (neutral: EnemyView) => void;
  /** A script has new advice, for the ships in its `seats`. */
  advice: (advice: AdviceView) => void;
  /** A mechanic or a script wants something shown. */
  cue: (cue: CueView) => void;
  /** A player has marked a spot or a body. */
  ping: (ping: PingView) => void;
  /** A player has upgrades to choose among. */
  offer: (event: { seat: number; upgrades: StatusKind[] }) => void;
  /** A ship has lost all of its hull. */
  downed: (event: { seat: number }) => void;
  /** A downed ship flies again. */
  revived: (event: { seat: number }) => void;
}

/** All that `session.on` can listen to. */
export interface SessionEvents extends FightEvents {
  /** After each patch. */
  change: () => void;
  /** The session's `status` has changed. */
  status: (status: SessionStatus) => void;
  /** The session is over. It comes once. */
  closed: (closure: Closure) => void;
  /** A run is decided. It comes once for each run, and again only if one that was not `saved` has changed. */
  result: (notice: ResultNotice) => void;
  /** The latest lines of the trace, as text for people. Only a server started with `--dev` sends them. */
  trace: (lines: string[]) => void;
}

export type Emit = <Name extends keyof FightEvents>(name: Name, ...event: Parameters<FightEvents[Name]>) => void;

const DEATHS = { enemies: "death", allies: "allyDeath", neutrals: "neutralDeath" } as const;
/** These tell of a moment, not of how things stand. A run that has gone back to an earlier tick has had no such moment. */
const MOMENTS: readonly (keyof FightEvents)[] = [
  ...(["hit", "allyHit", "neutralHit", "eliteSpawned", "cast", "cue", "ping"] as const),
  ...Object.values(DEATHS),
];

/** Compares each state with the one before. */
export class EventWatcher {
  readonly #emit: Emit;
  #run = 0;
  #tick = 0;
  #hasGoneBack = false;
  #level = 0;
  #arena: (Point & { startTick: number }) | undefined;
  #phaseTick = -1;
  #ships = new Map<string, { strength: number; kind: number; downed: boolean; hasOffer: boolean }>();
  #bodies = new Map<string, { hp: number; castTick: number }>();
  #cues = new Set<string>();
  #advice = new Set<string>();
  #pings = new Set<string>();

  constructor(emit: Emit) {
    this.#emit = (name, ...event) => {
      if (!this.#hasGoneBack || !MOMENTS.includes(name)) emit(name, ...event);
    };
  }

  look(state: BossRoomState): void {
    this.#hasGoneBack = state.run === this.#run && state.tick < this.#tick;
    this.#tick = state.tick;
    this.#watchRun(state);
    this.#watchShips(state);
    this.#watchBodies(state);
    this.#watchArena(state);
    this.#watchCues(state);
    this.#watchAdvice(state);
    this.#watchPings(state);
  }

  #watchRun({ run, level, boss }: BossRoomState): void {
    if (run !== this.#run) {
      this.#run = run;
      this.#level = 0;
      this.#phaseTick = -1;
      this.#arena = undefined;
      for (const seen of [this.#ships, this.#bodies, this.#cues, this.#advice, this.#pings]) seen.clear();
      this.#emit("runStarted", { run });
    }
    if (level.number !== this.#level) {
      this.#level = level.number;
      // A room that is restored between runs shows no level.
      if (level.number > 0) this.#emit("levelStarted", { number: level.number, kind: level.kind });
    }
    if (boss.phase !== "" && boss.phaseTick !== this.#phaseTick) {
      this.#phaseTick = boss.phaseTick;
      this.#emit("phaseChanged", { phase: boss.phase, name: boss.phaseName });
    }
  }

  #watchArena({ arena: { state, x, y, startTick } }: BossRoomState): void {
    const before = this.#arena;
    this.#arena = state === "none" ? undefined : { x, y, startTick };
    if (before?.startTick === this.#arena?.startTick) return;
    if (before) this.#emit("wallsDown", { x: before.x, y: before.y });
    if (this.#arena) this.#emit("arenaSealed", { x, y });
  }

  #watchShips(state: BossRoomState): void {
    const known = this.#ships;
    this.#ships = new Map();
    for (const [id, { x, y, hull, shield, kind, downed, offer }] of state.ships) {
      const [before, strength, seat] = [known.get(id), hull + shield, Number(id)];
      this.#ships.set(id, { strength, kind, downed, hasOffer: offer.length > 0 });
      if (offer.length > 0 && !before?.hasOffer)
        this.#emit("offer", {
          seat,
          upgrades: Array.from(offer, (index) => entryAt(kindsOf(state.catalogue).statuses, index)),
        });
      if (before?.kind !== kind) continue;
      if (strength < before.strength)
        this.#emit("hit", { id: seat, target: "ship", amount: before.strength - strength, x, y });
      if (downed !== before.downed) this.#emit(downed ? "downed" : "revived", { seat });
    }
  }

  /** A body that changes side keeps its id, and so its past. */
  #watchBodies(state: BossRoomState): void {
    const kinds = kindsOf(state.catalogue);
    const known = this.#bodies;
    this.#bodies = new Map();
    for (const side of ["enemies", "allies", "neutrals"] as const) {
      for (const [key, body] of state[side]) {
        const { hp, cast, castTick } = body;
        const [id, before] = [Number(key), known.get(key)];
        const view = (): EnemyView => viewEnemy(id, body, state, kinds, boundsOf(state.arena, state.tick), state.tick);
        this.#bodies.set(key, { hp, castTick });
        if (side === "enemies") {
          if (!before && body.bar < 0 && body.affixes.length > 0) this.#emit("eliteSpawned", view());
          if (cast >= 0 && castTick !== before?.castTick)
            this.#emit("cast", { enemy: view(), ability: entryAt(kinds.mechanics, cast) });
        }
        if (!before || hp >= before.hp) continue;
        if (!body.sharesHealthWith) this.#emitHit(side, { id, amount: before.hp - hp, ...positionOf(body, state) });
        if (hp === 0) this.#emit(DEATHS[side], view());
      }
    }
  }

  #emitHit(side: keyof typeof DEATHS, hit: Point & { id: number; amount: number }): void {
    if (side === "enemies") this.#emit("hit", { ...hit, target: "enemy" });
    else this.#emit(side === "allies" ? "allyHit" : "neutralHit", hit);
  }

  #watchCues(state: BossRoomState): void {
    const known = this.#cues;
    this.#cues = new Set(state.cues.keys());
    if ([...this.#cues].every((id) => known.has(id))) return;
    for (const cue of viewCues(state, kindsOf(state.catalogue), state.tick, bodyFinder(state))) {
      if (!known.has(cue.id)) this.#emit("cue", cue);
    }
  }

  #watchAdvice(state: BossRoomState): void {
    const known = this.#advice;
    const current = viewAdvice(state, state.tick, bodyFinder(state));
    this.#advice = new Set(current.map(({ id }) => id));
    for (const advice of current) if (!known.has(advice.id)) this.#emit("advice", advice);
  }

  #watchPings(state: BossRoomState): void {
    const known = this.#pings;
    this.#pings = new Set(state.pings.keys());
    for (const ping of viewPings(state, state.tick, bodyFinder(state)))
      if (!known.has(ping.id)) this.#emit("ping", ping);
  }
}

function bodyFinder(state: BossRoomState): BodyFinder {
  return (id) => {
    const body = otherBodyOf(state, id);
    return body ? positionOf(body, state) : state.ships.get(String(id));
  };
}
