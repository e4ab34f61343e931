import { findPartyCode, NO_CONTROLS, sceneAt } from "../../src/client/index.ts";
import type { Answer, Recording, Step } from "../../src/conformance/kit.ts";
import { FedClient } from "./fed-client.ts";
import { formOf, kindsForm, sceneForm, stateForm } from "./kit-form.ts";
import { queriesOf } from "./queries.ts";

/** Between two ticks, and as far ahead as a watcher draws. */
const TICKS_AHEAD = 2.5;

/** Each is worked out only if it is asked for, and must be before the next step. */
export type Offer = Partial<Record<keyof Answer, () => unknown>>;

/** Plays a recording through the client library. After each step, it gives what can be asked of it. */
export async function* play(recording: Recording): AsyncGenerator<[Step, Offer]> {
  const client = FedClient.of(recording);
  try {
    for (const step of recording.steps) yield [step, await take(client, step, recording)];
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

async function take(client: FedClient, step: Step, { typed }: Recording): Promise<Offer> {
  if ("frame" in step) {
    const { scene, inputs } = client.frame(step.frame, step.controls);
    const own = scene.ships.find(({ id }) => id === client.session?.seat);
    return {
      sends: () => inputs.map((input) => Buffer.from(input).toString("base64")),
      scene: () => sceneForm(scene),
      queries: () => own && formOf(queriesOf(scene, own, { ...NO_CONTROLS, ...step.controls })),
    };
  }
  const events = await client.receive(Uint8Array.from(Buffer.from(step.receive, "base64")));
  const { session } = client;
  if (!session) return {};
  return {
    events: () => formOf(events),
    state: () => stateForm(session.state),
    codes: () => typed?.map((text) => findPartyCode(text) ?? null),
    kinds: () => kindsForm(session.kinds),
    scene: () => sceneForm(sceneAt(session.state, session.state.tick + TICKS_AHEAD)),
  };
}
