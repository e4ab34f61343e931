import type { Schema } from "@colyseus/schema";
import { type FieldCounts, StateEncoder } from "./state-encoder.ts";

const INPUT_REFLECTION = 1;

interface Section {
  tag: number;
  readonly bytes: Uint8Array;
}

/** What Colyseus keeps for a room that takes inputs. */
export interface InputController {
  handshakeSections(): Section[] | undefined;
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
