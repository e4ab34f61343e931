import { setTimeout as delay } from "node:timers/promises";
import { Protocol } from "@colyseus/core";
import { type JoinOptions, PROTOCOL_VERSION, ROOM_NAME } from "../../src/schema/index.ts";
import { type Arrival, type Case, type Client, MAX_BURST, type Step } from "../cases/case.ts";
import type { Frame } from "../cases/frames.ts";
import type { Request } from "../cases/requests.ts";
import { EXPIRY } from "../cases/values.ts";
import type { Target } from "../server/process.ts";
import { INPUT_FIELDS } from "../surface.ts";
import { count, type Tally } from "../tally.ts";
import { type Answer, type Reservation, RoomSocket } from "./connections.ts";
import { encodeFrame, type Names } from "./encode.ts";
import { Requests } from "./requests.ts";

/** For one case. */
const SENT_A_SECOND = 500;
/** With one burst on top, this is under a socket's limit of 300. */
const SENT_A_SECOND_BY_ONE = 290 - MAX_BURST;
const NUDGE_MS = 70;
const MAX_NUDGES = 8;
const TO_RUN = ["ready", "begin"].map((type): Frame => ({ bytes: [Protocol.ROOM_DATA], message: { type } }));
const UNPAUSE: Frame = { bytes: [Protocol.ROOM_DATA], message: { type: "pause", payload: false } };
const NEWEST_INPUT = INPUT_FIELDS.at(-1)?.[0] ?? "";

interface Player extends Client {
  user?: string;
  socket?: RoomSocket;
  secret?: string | undefined;
  /** When it may send its next burst. */
  dueMs: number;
}

/** Sends one case. */
export class Sender {
  /** The rooms that it has made, by which a line of the log is traced to it. */
  readonly rooms = new Set<string>();
  readonly #case: Case;
  readonly #port: number;
  readonly #tally: Tally;
  readonly #requests: Requests;
  readonly #players: Player[];
  readonly #sockets: RoomSocket[] = [];
  readonly #known: Record<string, string | undefined>;
  #users = 0;

  constructor(planned: Case, target: Target, tally: Tally) {
    const { number, clients } = planned;
    this.#case = planned;
    this.#port = target.port;
    this.#tally = tally;
    this.#requests = new Requests(target, tally);
    this.#players = clients.map((client) => ({ ...client, dueMs: 0 }));
    // It is only text in X-Forwarded-For, and gives each case rate limits of its own.
    this.#known = { address: `2001:db8:${(number >> 16).toString(16)}:${(number & 0xffff).toString(16)}::1` };
  }

  /** Goes on after a step that fails. */
  async send(onFailure: (step: number, error: unknown) => void, signal: AbortSignal): Promise<void> {
    let dueMs = performance.now();
    for (const [index, step] of this.#case.steps.entries()) {
      if (signal.aborted) break;
      await this.#take(step).catch((error: unknown) => onFailure(index, error));
      dueMs += (1000 * (step.do === "frames" ? step.frames.length : 1)) / SENT_A_SECOND;
      dueMs = Math.max(dueMs, performance.now() - NUDGE_MS);
      await waitUntil(dueMs);
    }
    for (const socket of this.#sockets) socket.leave();
    if (this.#case.access === "ordered" && !signal.aborted) await this.#close(this.#known.room);
  }

  async #take(step: Step): Promise<void> {
    if (step.do === "reach") return this.#reach(step);
    const player = this.#players[step.client] as Player;
    if (step.do === "request") return this.#request(player, step.request, step.arrival);
    if (!player.socket?.isOpen) await this.#join(player);
    if (step.do === "reconnect") return this.#reconnect(player, step);
    await waitUntil(player.dueMs);
    player.dueMs = performance.now() + (1000 * step.frames.length) / SENT_A_SECOND_BY_ONE;
    return this.#sendFrames(player, player.socket, step.frames);
  }

  async #sendFrames(player: Player, socket: RoomSocket | undefined, frames: readonly Frame[]): Promise<void> {
    const names = this.#namesOf(player);
    for (const frame of frames) socket?.send(encodeFrame(frame, names), frame.isText);
    await socket?.settled();
  }

  /** What a request is given is used, so that its options get as far as a room. */
  async #request(player: Player, request: Request, arrival: Arrival): Promise<void> {
    const names = this.#namesOf(player);
    const answer = await this.#requests.send(request, names);
    if (answer.status === 201) await this.#close(JSON.parse(answer.body).roomId);
    if (this.#case.leavesReservations) return;
    const token = request.path.includes("reconnect") ? names.token : undefined;
    const socket = await this.#connect(player, answer, arrival, token);
    if (socket && !player.socket?.isOpen && answer.body.includes(`"${names.room}"`)) this.#adopt(player, socket);
    else socket?.leave();
  }

  /** As a new user, since the last may have been kicked. If the room has gone, it makes another. */
  async #join(player: Player): Promise<void> {
    const { room, code } = this.#known;
    const { access, fight } = this.#case;
    player.user = this.#newUser();
    let answer = room
      ? await this.#reserve(player, "joinById", { ...player.options, ...(code && { code }) })
      : undefined;
    if (!answer || answer.status === 404 || answer.status === 522) {
      if (player.options.spectate) return;
      const made =
        access === "ordered"
          ? await this.#requests.admin("POST", ["rooms"], fight)
          : await this.#reserve(player, "create", { ...player.options, ...fight, private: access === "party" });
      if (made.status >= 300) return;
      const { roomId } = JSON.parse(made.body) as Reservation;
      this.rooms.add(roomId);
      Object.assign(this.#known, { room: roomId, code: (await this.#requests.inspect(roomId))?.plan.code });
      answer = access === "ordered" ? await this.#reserve(player, "joinById", player.options) : made;
    }
    // The ticket's loadout may be one that this ship cannot have.
    if (answer.status === 401) player.loadout = undefined;
    const socket = await this.#connect(player, answer, {});
    if (!socket) return;
    this.#adopt(player, socket);
    if (socket.handshake?.includes(NEWEST_INPUT) !== (player.options.protocol === PROTOCOL_VERSION))
      throw new Error(`The handshake does not have the inputs of protocol ${player.options.protocol}.`);
  }

  async #reconnect(player: Player, { by, isDropped, arrival }: Step & { do: "reconnect" }): Promise<void> {
    const { token, secret } = this.#namesOf(player);
    if (isDropped) player.socket?.drop();
    const answer = await (by === "token"
      ? this.#reserve(player, "reconnect", { reconnectionToken: token })
      : this.#reserve(player, "joinById", { protocol: player.options.protocol, secret: secret ?? "none" }));
    const socket = await this.#connect(player, answer, arrival, by === "token" ? token : undefined);
    count(this.#tally, [`socket: ${by}`], socket !== undefined);
    if (socket) this.#adopt(player, socket);
  }

  #reserve(player: Player, method: string, body: JoinOptions | { reconnectionToken: unknown }): Promise<Answer> {
    const path = ["matchmake", method, method === "create" ? ROOM_NAME : "<room>"];
    const claims = { sub: player.user, exp: EXPIRY, loadout: player.loadout };
    return this.#requests.send({ kinds: [`matchmaking: ${method}`], method: "POST", path, claims, body }, this.#known);
  }

  /** Nothing, unless the answer is a reservation that the room then honours. */
  async #connect(player: Player, answer: Answer, arrival: Arrival, token?: string): Promise<RoomSocket | undefined> {
    if (answer.status !== 200 || !/^{.*"sessionId".*}$/.test(answer.body)) return undefined;
    const query = { ...(token && { reconnectionToken: token }), ...(arrival.skipsHandshake && { skipHandshake: "1" }) };
    const socket = new RoomSocket(this.#port, JSON.parse(answer.body), query);
    this.#sockets.push(socket);
    const isOpen = await socket.opened();
    count(this.#tally, ["read: requests", `socket: ${arrival.skipsHandshake ? "no handshake" : "handshake"}`], isOpen);
    await this.#sendFrames(player, socket, [...(arrival.earlyFrames ?? []), { bytes: [Protocol.JOIN_ROOM] }]);
    return isOpen ? socket : undefined;
  }

  #adopt(player: Player, socket: RoomSocket): void {
    if (player.socket !== socket) player.socket?.leave();
    Object.assign(player, { socket, secret: socket.secret ?? player.secret });
  }

  /** It may not get there, after what the case has done to the room. Coverage tells whether enough cases do. */
  async #reach({ screen, signal }: Step & { do: "reach" }): Promise<void> {
    for (let nudges = 0; nudges < MAX_NUDGES; nudges++) {
      const room = await this.#requests.inspect(this.#known.room ?? "none");
      if (!room) return;
      if (room.run) this.#known.running = room.run.id;
      if (room.phase !== "playing") this.#known.result = this.#known.running;
      const isThere = { run: room.phase === "playing", "next level": nudges > 1, result: room.phase !== "playing" };
      if (isThere[screen]) return;
      const frames = signal ? [UNPAUSE] : TO_RUN;
      await Promise.all(this.#players.map((player) => this.#sendFrames(player, player.socket, frames)));
      if (signal) await this.#requests.admin("POST", ["rooms", room.roomId, "signals"], { name: signal });
      await delay(NUDGE_MS);
    }
  }

  async #close(roomId: string | undefined): Promise<void> {
    if (roomId) await this.#requests.admin("DELETE", ["rooms", roomId]);
  }

  #namesOf({ user, socket, secret }: Player): Names {
    return {
      ...this.#known,
      user,
      secret,
      stranger: this.#newUser(),
      token: socket?.token,
      session: socket?.sessionId,
    };
  }

  #newUser(): string {
    return `user-${this.#case.number}-${this.#users++}`;
  }
}

async function waitUntil(dueMs: number): Promise<void> {
  if (dueMs > performance.now()) await delay(dueMs - performance.now());
}
