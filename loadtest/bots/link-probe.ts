import { type InputHandle, Protocol } from "@colyseus/sdk";
import type { Controls, Session } from "../../src/client/index.ts";
import { interceptFrames } from "../../src/colyseus/sdk.ts";
import { messageOf } from "../errors.ts";
import type { BotStats } from "./stats.ts";

/** The rest of a frame's first byte is flags. */
const OPCODE_MASK = 0x1f;

/** Times one socket from the headers of its frames alone, so full and light bots are measured alike. */
export class LinkProbe {
  readonly input: InputHandle<Controls>;
  /** When the last patch came, if that was during a fight. */
  patchMs: number | undefined;
  readonly #stats: BotStats;
  readonly #sentMs = new Map<number, number>();

  /** @param isFighting A room with no fight has little to send, so its gaps do not count. */
  constructor(room: Session["room"], stats: BotStats, isFighting: () => boolean) {
    this.input = room.input<Controls>();
    this.#stats = stats;
    this.input.onSend((sequence) => {
      stats.counts.inputsSent++;
      this.#sentMs.set(sequence, performance.now());
    });
    interceptFrames(room, (frame, deliver) => {
      const nowMs = performance.now();
      stats.counts.bytesReceived += frame.byteLength;
      try {
        deliver();
        const opcode = new DataView(frame).getUint8(0) & OPCODE_MASK;
        if (opcode === Protocol.ROOM_STATE_PATCH) this.#onPatch(nowMs, isFighting());
      } catch (error) {
        stats.errors.push({ kind: "decode", message: messageOf(error) });
      }
    });
  }

  #onPatch(nowMs: number, isFighting: boolean): void {
    const { ackMs, patchGapMs } = this.#stats.timings;
    if (isFighting && this.patchMs !== undefined) patchGapMs.push(nowMs - this.patchMs);
    this.patchMs = isFighting ? nowMs : undefined;
    for (const [sequence, sentMs] of this.#sentMs) {
      if (sequence > this.input.lastProcessed) break;
      this.#sentMs.delete(sequence);
      if (isFighting) ackMs.push(nowMs - sentMs);
    }
  }
}
