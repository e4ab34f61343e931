import { Protocol, ProtocolModifier } from "@colyseus/core";
import { Client, type Room } from "@colyseus/sdk";
import { silence } from "../../src/client/reconnection.ts";
import { interceptFrames } from "../../src/colyseus/sdk.ts";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { PROTOCOL_VERSION, ROOM_NAME, type ShipInput } from "../../src/schema/index.ts";
import { scriptedControls } from "../fight/workload.ts";

const PATCH = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
/** Where a patch says how many inputs the room has taken. */
const TAKEN_OFFSET = 5;

interface Player {
  seat: number;
  startMs: number;
  /** When each input was sent. */
  sentMs: number[];
  taken: number;
  patches: number;
}

/** Sockets that fly the scripted circles and decode nothing, so that they take little of the machine. */
export class ScriptedClients {
  readonly #sdk: Client;
  readonly #players = new Map<Room, Player>();
  readonly #delaysMs: number[] = [];
  readonly #timer = setInterval(() => this.#sendInputs(), 5);

  constructor(url: string) {
    this.#sdk = new Client(url);
  }

  /** Makes a room, or fills one that was ordered, with this many players and starts its fight. */
  async addRoom(players: number, orderedId?: string): Promise<Room[]> {
    return this.start(await this.fillLobby(players, { orderedId }));
  }

  async fillLobby(
    players: number,
    { orderedId, intro }: { orderedId?: string | undefined; intro?: boolean },
  ): Promise<Room[]> {
    const options = { protocol: PROTOCOL_VERSION, intro };
    const entering = orderedId ? this.#sdk.joinById(orderedId, options) : this.#sdk.create(ROOM_NAME, options);
    const first = await entering.then(silence);
    const join = (): Promise<Room> => this.#sdk.joinById(first.roomId, options).then(silence);
    return [first, ...(await Promise.all(Array.from({ length: players - 1 }, join)))];
  }

  start(rooms: Room[]): Room[] {
    for (const [index, room] of rooms.entries()) {
      const player: Player = { seat: index + 1, startMs: performance.now(), sentMs: [], taken: 0, patches: 0 };
      interceptFrames(room, (frame) => this.#noteDelays(player, new DataView(frame)));
      room.onLeave(() => this.#players.delete(room));
      room.send("ready");
      this.#players.set(room, player);
    }
    return rooms;
  }

  /** Nothing once its socket has closed. */
  patchesOf(room: Room): number | undefined {
    return this.#players.get(room)?.patches;
  }

  /** For each input that a patch has acknowledged since the last call, how long that took. */
  takeDelaysMs(): number[] {
    return this.#delaysMs.splice(0);
  }

  async leave(rooms: readonly Room[]): Promise<void> {
    for (const room of rooms) this.#players.delete(room);
    await Promise.all(rooms.map((room) => room.leave()));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.leave([...this.#players.keys()]);
  }

  #noteDelays(player: Player, frame: DataView): void {
    if (frame.getUint8(0) !== PATCH) return;
    const taken = frame.getUint32(TAKEN_OFFSET, true);
    for (const sentMs of player.sentMs.slice(player.taken, taken)) this.#delaysMs.push(performance.now() - sentMs);
    player.taken = taken;
    player.patches++;
  }

  #sendInputs(): void {
    const nowMs = performance.now();
    for (const [room, { seat, startMs, sentMs }] of this.#players) {
      const input = room.input<ShipInput>();
      while (sentMs.length < ((nowMs - startMs) * TICKS_PER_SECOND) / 1000) {
        Object.assign(input.data, scriptedControls(seat, sentMs.length));
        input.send();
        sentMs.push(performance.now());
      }
    }
  }
}
