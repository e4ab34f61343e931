import { Metadata } from "@colyseus/schema";
import { ShipInput } from "../schema/index.ts";

const INPUT_FRAME = 0x13;
const SET_FIELD = 0x80;
const FIELDS = Object.entries(Metadata.getFields(ShipInput));

/** Reads one socket's input frames as the server does, so that any way of writing the same inputs is right. */
export class SentInputs {
  readonly #input: Record<string, number> = Object.fromEntries(FIELDS.map(([name]) => [name, 0]));

  /** The whole input after each of these frames, which are in base64. */
  read(frames: unknown): unknown {
    return Array.isArray(frames) ? frames.map((frame) => this.#apply(Buffer.from(String(frame), "base64"))) : frames;
  }

  #apply(frame: Buffer): unknown {
    const bad = `the bytes ${frame.toString("hex")}`;
    if (frame[0] !== INPUT_FRAME) return bad;
    for (let at = 1; at < frame.length; ) {
      const [name, type] = FIELDS[frame.readUInt8(at++) - SET_FIELD] ?? [];
      const size = type === "boolean" ? 1 : 4;
      if (name === undefined || at + size > frame.length) return bad;
      this.#input[name] = type === "float32" ? frame.readFloatLE(at) : frame.readUIntLE(at, size);
      at += size;
    }
    return { ...this.#input };
  }
}
