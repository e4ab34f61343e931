import { CloseCode, type InputHandle } from "@colyseus/sdk";
import { Pilot } from "../src/bots/index.ts";
import { type BotSkill, type Controls, NO_CONTROLS, type Scene, type Session } from "../src/client/index.ts";
import { LinkProbe } from "./link-probe.ts";
import type { Tally } from "./tally.ts";

/** As in the client library: past this, the link has stalled and more inputs would be stale. */
const MAX_IN_FLIGHT = 30;

export interface BotOptions {
  skill: BotSkill;
  /** A light bot stops decoding once it has joined. */
  isLight: boolean;
  tally: Tally;
  isFighting(): boolean;
}

/** One player: a socket, and a pilot to fly its ship. */
export class Bot {
  readonly session: Session;
  readonly seat: number;
  readonly isLight: boolean;
  readonly input: InputHandle<Controls>;
  readonly probe: LinkProbe;
  readonly #pilot: Pilot;
  #controls: Controls = NO_CONTROLS;
  #drop: { atMs: number; isPlanned: boolean } | undefined;
  #isAsking = false;

  constructor(session: Session, { skill, isLight, tally, isFighting }: BotOptions) {
    const { room } = session;
    this.session = session;
    this.seat = session.seat ?? 0;
    this.isLight = isLight;
    this.input = room.input<Controls>();
    this.probe = new LinkProbe(session, tally, isFighting);
    this.#pilot = new Pilot(skill, room.sessionId);
    if (isLight) {
      Object.assign(room.serializer, { patch: () => {}, setState: () => {} });
      room.onStateChange.clear();
    }
    room.onDrop((code) => {
      // Each failed attempt to reconnect is reported as another drop.
      if (this.#drop) return;
      this.#drop = { atMs: performance.now(), isPlanned: false };
      tally.faults.push({ kind: "connection", message: `A socket was lost (code ${code}).` });
    });
    room.onReconnect(() => {
      if (this.#drop?.isPlanned) tally.timings.reconnectMs.push(performance.now() - this.#drop.atMs);
      this.#drop = undefined;
    });
  }

  get isConnected(): boolean {
    return this.#drop === undefined && this.session.room.connection.isOpen;
  }

  /** A full bot's frame, as a game would run it. Returns what it saw. */
  play(nowMs: number): Scene {
    const scene = this.session.frame(nowMs, this.#controls);
    this.steer(scene);
    return scene;
  }

  steer(scene: Scene): void {
    this.#controls = this.#pilot.decide(scene, this.seat);
  }

  /** A light bot's tick: one input, with no prediction. */
  sendInput(): void {
    if (!this.isConnected || this.input.pendingCount >= MAX_IN_FLIGHT) return;
    Object.assign(this.input.data, this.#controls);
    this.input.send();
  }

  /** One request at a time, however often it is called. */
  async ready(): Promise<void> {
    if (this.#isAsking || !this.isConnected) return;
    this.#isAsking = true;
    await this.session.ready();
    this.#isAsking = false;
  }

  /** Closes the socket as a browser does when it goes offline. The client library then reconnects. */
  drop(): void {
    this.#drop = { atMs: performance.now(), isPlanned: true };
    this.session.room.connection.close(CloseCode.MAY_TRY_RECONNECT);
  }
}
