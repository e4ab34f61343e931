import type { Client } from "@colyseus/core";
import { Metadata, type Schema } from "@colyseus/schema";
import { fieldIndexOf, isDeletion } from "./frames.ts";
import { type FieldCounts, StateEncoder } from "./state-encoder.ts";

const INPUT_REFLECTION = 1;

interface Section {
  tag: number;
  readonly bytes: Uint8Array;
}

/** What Colyseus keeps for a room that takes inputs. */
export interface InputController {
  handshakeSections(): Section[] | undefined;
  decodeReliable(client: Client & { _inputBuffer?: { push(input: unknown): void } }, frame: Buffer): void;
}

/**
 * Buffers what `make` gives for each frame, which must have passed the guard. Colyseus would run a whole decoder and then
 * clone a schema, for a tenth of all that a room costs.
 */
export function readInputs(
  controller: InputController,
  Input: new () => Schema,
  make: (values: Float64Array) => object,
): void {
  const types = Object.values(Metadata.getFields(Input));
  // A frame holds only what has changed. Each socket has a new buffer, and starts afresh.
  const latest = new WeakMap<object, Float64Array>();
  controller.decodeReliable = ({ _inputBuffer: buffer }, frame): void => {
    if (!buffer) return;
    const values = latest.get(buffer) ?? new Float64Array(types.length);
    latest.set(buffer, values);
    for (let at = 1; at < frame.length; ) {
      const header = frame[at++] as number;
      const index = fieldIndexOf(header);
      const type = types[index];
      if (isDeletion(header)) values[index] = 0;
      else if (type === "boolean") values[index] = Math.sign(frame[at++] as number);
      else {
        values[index] = type === "float32" ? frame.readFloatLE(at) : frame.readUInt32LE(at);
        at += 4;
      }
    }
    buffer.push(make(values));
  };
}

/** Makes each handshake describe only the input fields of its client's protocol. */
export function versionInputs(
  controller: InputController,
  Input: new () => Schema,
  knownFields: () => FieldCounts | undefined,
): void {
  const sectionsOf = controller.handshakeSections.bind(controller);
  const versioned = ({ tag, bytes }: Section): Section => ({
    tag,
    // Colyseus lists the sections before it is known whom they are for, and reads them after.
    get bytes(): Uint8Array {
      const only = knownFields();
      return only?.has(Input) ? new StateEncoder(new Input()).encodeReflection(only) : bytes;
    },
  });
  controller.handshakeSections = (): Section[] | undefined =>
    sectionsOf()?.map((section) => (section.tag === INPUT_REFLECTION ? versioned(section) : section));
}
