import type { Room } from "@colyseus/sdk";
import { dropSocket, ignoreFrames, interceptFrames } from "../colyseus/sdk.ts";

const PING_EVERY_MS = 1000;
/** Counted in pings and not in time, so a page that was frozen does not blame the link. */
const MAX_SILENT_PINGS = 3;
/** The first state is one large frame, which a slow link takes a while over. */
const FIRST_FRAME_GRACE_PINGS = 7;

/** Measures the link: its round trip, and what the server sends over it. */
export class LinkMeter {
  pingMs = 0;
  bytesPerSecond = 0;
  bytesReceived = 0;

  /** Pings until the socket closes, and closes it if it goes silent: a network that has gone away says nothing. */
  watch(room: Room): void {
    let window = { startMs: performance.now(), bytes: this.bytesReceived };
    let silentPings = -FIRST_FRAME_GRACE_PINGS;
    let isAwaitingPong = false;
    interceptFrames(room, (frame, deliver) => {
      this.bytesReceived += frame.byteLength;
      silentPings = 0;
      deliver();
    });

    const timer = setInterval(() => {
      const nowMs = performance.now();
      this.bytesPerSecond = ((this.bytesReceived - window.bytes) * 1000) / (nowMs - window.startMs);
      window = { startMs: nowMs, bytes: this.bytesReceived };
      if (silentPings++ >= MAX_SILENT_PINGS) dropSocket(room);
      if (isAwaitingPong) return;
      isAwaitingPong = true;
      room.ping((pingMs) => {
        isAwaitingPong = false;
        this.pingMs = pingMs;
      });
    }, PING_EVERY_MS);

    room.onLeave(() => {
      clearInterval(timer);
      this.bytesPerSecond = 0;
      // What a stalled socket still delivers would be decoded into a state that has been torn down.
      ignoreFrames(room);
    });
  }
}
