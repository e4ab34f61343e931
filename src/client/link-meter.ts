import type { Room } from "@colyseus/sdk";

const PING_EVERY_MS = 1000;

/** Measures the link: its round trip, and what the server sends over it. */
export class LinkMeter {
  pingMs = 0;
  bytesPerSecond = 0;
  bytesReceived = 0;
  #window = { startMs: performance.now(), bytes: 0 };
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
    const { events } = room.connection;
    const deliver = events.onmessage;
    events.onmessage = (event: { data: ArrayBuffer }): void => {
      this.bytesReceived += event.data.byteLength;
      deliver?.(event);
    };
  }

  /** Call it often. It acts once a second. */
  sample(): void {
    const nowMs = performance.now();
    const elapsedMs = nowMs - this.#window.startMs;
    if (elapsedMs < PING_EVERY_MS) return;
    this.bytesPerSecond = ((this.bytesReceived - this.#window.bytes) * 1000) / elapsedMs;
    this.#window = { startMs: nowMs, bytes: this.bytesReceived };
    this.#room.ping((pingMs) => {
      this.pingMs = pingMs;
    });
  }
}
