import { expect } from "vitest";
import type { RoomConfig } from "../../../src/rooms/config.ts";
import type { JoinRequest } from "../../../src/rooms/joining/request.ts";
import { Seating } from "../../../src/rooms/joining/seating.ts";
import type { Member } from "../../../src/rooms/party/member.ts";
import { MESSAGE_HANDLERS } from "../../../src/rooms/party/messages.ts";
import { Party, type Runs } from "../../../src/rooms/party/party.ts";
import { Refused } from "../../../src/rooms/refusal.ts";
import { type RoomSettings, roomSettingsOf } from "../../../src/rooms/settings.ts";
import type { Cancellation, ClientMessages, Farewell } from "../../../src/schema/index.ts";
import { roomContent } from "../../support/server.ts";

export const STEP_MS = 500;
const content = roomContent();

/** Keeps track of ships and results, and fails the test if the party asks for something that no run could do. */
class PaperRuns implements Runs {
  status: Runs["status"] = "none";
  isFull = false;
  readonly need = undefined;
  readonly current = undefined;
  readonly bossesMet = {};
  /** Player ids by seat. */
  readonly ships = new Map<number, string>();
  readonly results: string[] = [];
  started = 0;

  hasHad = () => true;
  readReplay = () => expect.unreachable("These runs are not recorded.");

  start(_party: Party, entrants: readonly Member[]) {
    expect(this.status).toBe("none");
    expect(entrants.some(({ skill, connected }) => !skill && connected)).toBe(true);
    this.status = "playing";
    this.started++;
    for (const member of entrants) this.enter(member);
  }

  enter({ seat, id, ship }: Member) {
    expect(this.status).not.toBe("none");
    this.ships.set(seat, id);
    return { ship, inheritedDamage: false };
  }

  leave(seat: number) {
    this.ships.delete(seat);
  }

  decide(outcome: string) {
    if (this.status !== "playing") return;
    this.status = "ending";
    this.results.push(outcome);
  }

  abandon() {
    this.decide("abandoned");
  }

  abort() {
    this.decide("aborted");
    this.status = "none";
    this.ships.clear();
  }

  suspend() {
    this.status = "none";
  }

  discard() {
    this.abort();
  }

  cancel(_party: Party, { arrived }: Cancellation) {
    this.results.push(`cancelled with ${arrived}`);
  }
}

/** A party with no sockets, no clock and no physics. */
export function openParty(config: Partial<RoomConfig> = {}, settings: Partial<RoomSettings> = {}) {
  const service = {
    settings: roomSettingsOf(settings),
    content,
    isDraining: false,
    isHandingOver: false,
    isFull: false,
    load: { takeStart: () => true },
  };
  const runs = new PaperRuns();
  const farewells: Record<string, string | undefined> = {};
  const closures: Farewell["reason"][] = [];
  const code = config.access === "party" ? "AP23S9" : "";
  const party = new Party({
    ...{ service, runs, config: { mode: "boss", access: "public", code, ...config } },
    dismiss: (sessionId, farewell) => {
      farewells[sessionId] = farewell?.reason;
    },
    onClose: ({ reason }) => closures.push(reason),
  });
  const seating = new Seating(party, "room", undefined);
  const memberOf = (sessionId: string) =>
    party.roster.find((member) => member.sessionId === sessionId) ?? expect.unreachable(`${sessionId} has gone.`);
  const requestFor = ({ userId = "", protocol = 2, spectate = false, intro = false }): JoinRequest => ({
    options: { protocol, spectate, intro, ...(code && { code }) },
    identity: userId ? { userId } : undefined,
    address: "",
  });
  const reserve = (sessionId: string, who = {}) => seating.reserve(sessionId, requestFor(who), 8);

  /** Returns whether they got in. */
  const join = (sessionId: string, who = {}) => {
    if (!reserve(sessionId, who)) return false;
    seating.seat(sessionId, requestFor(who));
    return true;
  };
  /** Returns the reason, if it was declined. */
  const send = (sessionId: string, type: keyof ClientMessages, payload?: unknown) => {
    try {
      return void MESSAGE_HANDLERS[type](party, memberOf(sessionId), payload, runs);
    } catch (error) {
      if (error instanceof Refused) return error.message;
      throw error;
    }
  };
  /** A run that is decided loses its world after one update. */
  const step = () => {
    const wasEnding = runs.status === "ending";
    party.advance(STEP_MS);
    if (wasEnding && runs.status === "ending") runs.abort();
  };
  const wait = (seconds: number) => {
    for (let ms = 0; ms < seconds * 1000; ms += STEP_MS) step();
  };
  const drop = (sessionId: string) => party.drop(memberOf(sessionId));
  const comeBack = (sessionId: string) => party.reconnect(memberOf(sessionId), sessionId);
  const flying = () =>
    party.roster.players.filter(({ seat }) => runs.ships.has(seat)).map(({ sessionId }) => sessionId);
  return {
    party,
    service,
    runs,
    seating,
    farewells,
    closures,
    memberOf,
    reserve,
    join,
    send,
    step,
    wait,
    drop,
    comeBack,
    flying,
  };
}

export type Rig = ReturnType<typeof openParty>;
