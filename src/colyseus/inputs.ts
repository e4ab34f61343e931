import type { Client } from "@colyseus/core";
import { decode, Metadata, type Schema } from "@colyseus/schema";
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
  decodeReliable(client: Client & { _inputBuffer?: { push(input: object): void } }, frame: Uint8Array): void;
}

/**
 * Buffers each input as a plain object, for a class of flat fields and for frames that have passed the guard. Colyseus would
 * run a whole decoder and then clone a schema, which is a tenth of all that a room costs.
 */
export function readInputsPlainly(controller: InputController, Input: new () => Schema): void {
  const fields = Object.entries(Metadata.getFields(Input)).map(([name, type]) => ({
    name,
    read: decode[type as "boolean" | "float32" | "uint32"],
  }));
  const defaults = new Input().toJSON();
  // A frame holds only what has changed. Each socket has a new buffer, and starts from the defaults.
  const latest = new WeakMap<object, Record<string, unknown>>();
  controller.decodeReliable = ({ _inputBuffer: buffer }, frame): void => {
    if (!buffer) return;
    if (!latest.has(buffer)) latest.set(buffer, { ...defaults });
    const input = latest.get(buffer) as Record<string, unknown>;
    for (const at = { offset: 1 }; at.offset < frame.length; ) {
      const header = frame[at.offset++] as number;
      const { name, read } = fields[fieldIndexOf(header)] as (typeof fields)[number];
      input[name] = isDeletion(header) ? undefined : read(frame, at);
    }
    buffer.push({ ...input });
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
