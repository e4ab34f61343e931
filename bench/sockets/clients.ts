import { Client, type Room } from "@colyseus/sdk";
import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { ROOM_NAME, type ShipInput } from "../../src/schema/index.ts";
import { scriptedControls } from "../fight/workload.ts";

/** Sockets that fly the scripted circles and decode nothing, so that they take little of the machine. */
export class ScriptedClients {
  readonly #sdk: Client;
  readonly #players = new Map<Room, { seat: number; sent: number; startMs: number }>();
  readonly #timer = setInterval(() => this.#sendInputs(), 5);

  constructor(url: string) {
    this.#sdk = new Client(url);
  }

  /** Makes a room with this many players and starts its fight. */
  async addRoom(players: number): Promise<Room[]> {
    const first = await this.#sdk.create(ROOM_NAME);
    const others = await Promise.all(Array.from({ length: players - 1 }, () => this.#sdk.joinById(first.roomId)));
    const rooms = [first, ...others];
    for (const [index, room] of rooms.entries()) {
      room.reconnection.enabled = false;
      room.connection.events.onmessage = (): void => {};
      room.send("ready");
      this.#players.set(room, { seat: index + 1, sent: 0, startMs: performance.now() });
    }
    return rooms;
  }

  async leave(rooms: readonly Room[]): Promise<void> {
    for (const room of rooms) this.#players.delete(room);
    await Promise.all(rooms.map((room) => room.leave()));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.leave([...this.#players.keys()]);
  }

  #sendInputs(): void {
    const nowMs = performance.now();
    for (const [room, player] of this.#players) {
      const input = room.input<ShipInput>();
      for (; player.sent < ((nowMs - player.startMs) * TICKS_PER_SECOND) / 1000; player.sent++) {
        Object.assign(input.data, scriptedControls(player.seat, player.sent));
        input.send();
      }
    }
  }
}
