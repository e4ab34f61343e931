import { type BossRoomState, type LobbyState, SeatState } from "../../schema/index.ts";
import { lookUp } from "../../sim/definitions/content.ts";
import { indexCatalogue } from "../../sync/catalogue.ts";
import type { Party } from "./party.ts";

/** More would not fit on a screen, and `bossroom validate` has the rest. */
const MAX_PROBLEMS_SHOWN = 20;
const IDLE_WARNING_SECONDS = 60;

/** Copies the party into the state's `seats` and `lobby`. */
export class PartySync {
  /** The state has the party as it was in steady play, and nothing has been done to it since. */
  #isCurrent = false;

  /** Something other than time may have changed the party. */
  invalidate(): void {
    this.#isCurrent = false;
  }

  copy(party: Party, state: BossRoomState, problems: readonly string[]): void {
    const isSteady = party.isSteady && !party.settings.dev;
    if (isSteady && this.#isCurrent) return;
    this.#isCurrent = isSteady;
    copySeats(party, state.seats);
    copyLobby(party, state.lobby);
    copyProblems(problems, state.lobby.problems);
  }
}

function copyProblems(problems: readonly string[], copy: LobbyState["problems"]): void {
  const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
  if (shown.length === copy.length && shown.every((line, index) => line === copy[index])) return;
  copy.clear();
  copy.push(...shown);
}

function copySeats({ roster, content, state }: Party, copies: BossRoomState["seats"]): void {
  for (const key of copies.keys()) if (!roster.at(Number(key))) copies.delete(key);
  for (const member of roster.seated) {
    const key = String(member.seat);
    const copy = copies.get(key) ?? new SeatState();
    copy.name = member.name;
    copy.sessionId = member.sessionId;
    copy.ship = indexCatalogue(content).of(lookUp(content.ships, member.ship, "ship"));
    copy.ready = member.ready;
    copy.bot = member.skill !== undefined;
    copy.connected = member.connected;
    copy.sittingOut = state === "playing" && !member.isInRun;
    copy.inheritedDamage = state === "playing" && member.inheritedDamage;
    if (!copies.has(key)) copies.set(key, copy);
  }
}

function copyLobby(party: Party, copy: LobbyState): void {
  const { config, roster, settings, fight, life } = party;
  const { timerMs } = life;
  const warningMs = 1000 * Math.min(IDLE_WARNING_SECONDS, (settings.idleSeconds ?? 0) / 2);
  copy.mode = fight.mode;
  copy.boss = fight.boss ?? "";
  copy.code = config.code;
  copy.access = config.access;
  copy.dev = settings.dev;
  copy.minPlayers = party.minPlayers;
  copy.maxPlayers = roster.size;
  copy.spectators = roster.spectators.length;
  copy.leader = party.leader?.seat ?? 0;
  copy.startsInSeconds = secondsOf(timerMs.start);
  copy.closesInSeconds = (timerMs.idle ?? 0) <= warningMs ? secondsOf(timerMs.idle) : 0;
  copy.awaitedPlayers = party.state === "waiting" ? (life.wait?.missingPlayers ?? 0) : 0;
  copy.awaitedSeconds = secondsOf(timerMs.wait);
  copy.queued = life.isQueued;
  copy.hold = life.hold.state;
  copy.holdSeconds = secondsOf(life.hold.leftMs);
}

/** 0 means that there is no timer, so one that is running never shows it. */
function secondsOf(leftMs: number | undefined): number {
  return leftMs === undefined ? 0 : Math.max(1, Math.ceil(leftMs / 1000));
}
