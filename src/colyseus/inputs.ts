import { Metadata, type Schema } from "@colyseus/schema";
import { fieldIndexOf, isDeletion } from "./frames.ts";
import { type FieldCounts, StateEncoder } from "./state-encoder.ts";

const INPUT_REFLECTION = 1;

interface Section {
  tag: number;
  readonly bytes: Uint8Array;
}

interface InputClient {
  _inputBuffer?: InputBuffer;
}

/** What Colyseus keeps for a room that takes inputs. */
export interface InputController {
  readonly options: { readonly bufferMaxSize: number };
  handshakeSections(): Section[] | undefined;
  /** For each new socket. */
  allocate(client: InputClient): void;
  decodeReliable(client: InputClient, frame: Buffer): void;
}

/** As much of Colyseus's buffer as a room uses. That one makes three new arrays whenever it has been emptied. */
class InputBuffer {
  consumedCount = 0;
  size = 0;
  /** Of the latest input's fields. A frame holds only those that have changed. */
  readonly values: Float64Array;
  readonly #ring: (object | undefined)[];

  constructor(fields: number, maxSize: number) {
    this.values = new Float64Array(fields);
    this.#ring = new Array(maxSize);
  }

  /** When it is full, the oldest counts as consumed. */
  push(input: object): void {
    if (this.size === this.#ring.length) this.next();
    this.#ring[(this.consumedCount + this.size++) % this.#ring.length] = input;
  }

  next(): object | undefined {
    if (this.size === 0) return undefined;
    const at = this.consumedCount++ % this.#ring.length;
    const input = this.#ring[at];
    // Or it would outlive a collection, and be copied.
    this.#ring[at] = undefined;
    this.size--;
    return input;
  }

  clear(): void {
    while (this.size > 0) this.next();
  }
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
  const allocate = controller.allocate.bind(controller);
  controller.allocate = (client): void => {
    allocate(client);
    client._inputBuffer = new InputBuffer(types.length, controller.options.bufferMaxSize);
  };
  controller.decodeReliable = ({ _inputBuffer: buffer }, frame): void => {
    if (!buffer) return;
    const { values } = buffer;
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
