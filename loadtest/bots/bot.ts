import { Pilot } from "../../src/bots/index.ts";
import {
  type BotSkill,
  BUTTONS,
  type Controls,
  NO_CONTROLS,
  type Scene,
  type Session,
} from "../../src/client/index.ts";
import { dropSocket, skipDecoding } from "../../src/colyseus/sdk.ts";
import { LinkProbe } from "./link-probe.ts";
import type { BotStats } from "./stats.ts";

/** As in the client library: past this, the link has stalled and more inputs would be stale. */
const MAX_IN_FLIGHT = 30;

export interface BotOptions {
  skill: BotSkill;
  /** A light bot decodes nothing after a socket's first state. */
  isLight: boolean;
  stats: BotStats;
  isFighting(): boolean;
}

/** Controls leave some fields out, and an input keeps what it last had. */
const UNPRESSED = { aimDistance: 0, ally: 0, ...Object.fromEntries(BUTTONS.map((button) => [button, false])) };

/** One player: a session, and a pilot to fly its ship. */
export class Bot {
  readonly session: Session;
  readonly seat: number;
  readonly isLight: boolean;
  readonly #options: BotOptions;
  readonly #pilot: Pilot;
  #probe: LinkProbe;
  #controls: Controls = NO_CONTROLS;
  /** When it dropped on purpose, until it is back. */
  #droppedMs: number | undefined;
  #isAsking = false;

  constructor(session: Session, options: BotOptions) {
    const { skill, isLight, stats } = options;
    this.session = session;
    this.seat = session.seat ?? 0;
    this.isLight = isLight;
    this.#options = options;
    this.#pilot = new Pilot(skill, session.room.sessionId);
    this.#probe = this.#adoptSocket();
    session.on("status", (status) => {
      if (status === "reconnecting" && this.#droppedMs === undefined)
        stats.errors.push({ kind: "connection", message: "A socket was lost, or went silent." });
      if (status !== "connected") return;
      if (this.#droppedMs !== undefined) stats.timings.reconnectMs.push(performance.now() - this.#droppedMs);
      this.#droppedMs = undefined;
      this.#probe = this.#adoptSocket();
    });
  }

  get isConnected(): boolean {
    return this.session.status === "connected" && this.session.room.connection.isOpen;
  }

  /** For how long a fight has sent it no patch. */
  silenceMs(nowMs: number): number {
    return this.isConnected ? nowMs - (this.#probe.patchMs ?? nowMs) : 0;
  }

  /** A full bot's frame, as a game would run it. Returns what it saw, and how many inputs were due. */
  play(nowMs: number): { scene: Scene; inputs: number } {
    const { input } = this.#probe;
    const sentBefore = input.sentCount;
    const scene = this.session.frame(nowMs, this.#controls);
    this.#controls = this.#pilot.decide(scene, this.seat);
    this.#chooseUpgrade(scene);
    return { scene, inputs: input.sentCount - sentBefore };
  }

  /** A light bot's frame. It flies by a full bot's scene and sends when that one does, so the server sees no difference. */
  follow({ scene, inputs }: ReturnType<Bot["play"]>): void {
    const { input } = this.#probe;
    const controls = this.#pilot.decide(scene, this.seat);
    Object.assign(input.data, UNPRESSED, controls);
    this.#chooseUpgrade(scene);
    for (let sent = 0; sent < inputs && input.pendingCount < MAX_IN_FLIGHT; sent++) input.send();
  }

  /** One request at a time, however often it is called. */
  async ready(): Promise<void> {
    if (this.#isAsking || !this.isConnected) return;
    this.#isAsking = true;
    await this.session.ready();
    this.#isAsking = false;
  }

  #chooseUpgrade(scene: Scene): void {
    const upgrade = this.#isAsking ? undefined : this.#pilot.chooseUpgrade(scene, this.seat);
    if (upgrade === undefined) return;
    this.#isAsking = true;
    void this.session.chooseUpgrade(upgrade).then(() => {
      this.#isAsking = false;
    });
  }

  /** Closes the socket as a browser does when it goes offline. The client library then reconnects. */
  drop(): void {
    this.#droppedMs = performance.now();
    dropSocket(this.session.room);
  }

  #adoptSocket(): LinkProbe {
    const { room } = this.session;
    if (this.isLight) skipDecoding(room);
    return new LinkProbe(room, this.#options.stats, this.#options.isFighting);
  }
}
