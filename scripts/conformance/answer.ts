import { sceneAt } from "../../src/client/index.ts";
import type { Answer, Recording, Step } from "../../src/conformance/kit.ts";
import { FedClient } from "./fed-client.ts";
import { formOf, kindsForm, sceneForm, stateForm } from "./kit-form.ts";

/** Between two ticks, and as far ahead as a watcher draws. */
const TICKS_AHEAD = 2.5;

/** Each is worked out only if it is asked for, and must be before the next step. */
export type Offer = Partial<Record<keyof Answer, () => unknown>>;

/** Plays a recording through the client library. After each step, it gives what can be asked of it. */
export async function* play(recording: Recording): AsyncGenerator<[Step, Offer]> {
  const client = new FedClient({ ...recording, getPart: async (name) => recording.parts[name] ?? "" });
  try {
    for (const step of recording.steps) yield [step, await take(client, step)];
  } finally {
    client.close();
  }
}

/** The client library's own answers to a recording. */
export async function answer(recording: Recording): Promise<Answer[]> {
  const answers: Answer[] = [];
  for await (const [{ expect = {} }, offer] of play(recording))
    answers.push(Object.fromEntries(Object.keys(expect).map((key) => [key, offer[key as keyof Answer]?.()])));
  return answers;
}

async function take(client: FedClient, step: Step): Promise<Offer> {
  if ("frame" in step) {
    const { scene, inputs } = client.frame(step.frame, step.controls);
    return { sends: () => inputs.map((input) => Buffer.from(input).toString("base64")), scene: () => sceneForm(scene) };
  }
  const events = await client.receive(Uint8Array.from(Buffer.from(step.receive, "base64")));
  const { session } = client;
  if (!session) return {};
  return {
    events: () => formOf(events),
    state: () => stateForm(session.state),
    kinds: () => kindsForm(session.kinds),
    scene: () => sceneForm(sceneAt(session.state, session.state.tick + TICKS_AHEAD)),
  };
}
