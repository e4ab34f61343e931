import type { Answer, Recording, Step } from "../../src/conformance/kit.ts";
import { play } from "./answer.ts";
import type { Fight } from "./fights.ts";

/** A scene is large, so it is expected this often, and whenever it shows something that the kit has not had. */
const EVERY = { receive: 75, frame: 120 };
/** Their values are words, each of which is a case of its own. */
const WORD_KEYS = /\.(advice|arena|button|kind|phase|press|rarity|shape|side|source)$/;

/** Adds what the client library makes of each step. `seen` is what earlier recordings have shown. */
export async function withExpectations(
  recording: Recording,
  seen: Set<string>,
  { watched, sceneEvery, typed }: Fight,
): Promise<Recording> {
  const steps: Step[] = [];
  const every = { ...EVERY, frame: sceneEvery ?? EVERY.frame };
  const counts = { receive: 0, frame: 0 };
  const lastPatch = recording.steps.findLastIndex((step) => "receive" in step);
  for await (const [step, { sends, events, scene, state, kinds, queries, codes }] of play({ ...recording, typed })) {
    const type = "frame" in step ? "frame" : "receive";
    const [whole, isLast] = [{ state: state?.(), scene: scene?.(), queries: queries?.() }, steps.length === lastPatch];
    const size = seen.size;
    for (const feature of featuresOf(whole, type)) seen.add(feature);
    const isDue = ++counts[type] % every[type] === 0 || seen.size > size || isLast;
    const expect: Answer = {
      sends: sends?.(),
      events: events?.(),
      state: watched && state && Object.fromEntries(watched.map((name) => [name, Object(whole.state)[name]])),
      ...(isDue && whole),
      ...(isLast && { kinds: kinds?.(), codes: codes?.() }),
    };
    steps.push(scene ? { ...step, expect } : step);
  }
  return { ...recording, typed, steps };
}

/** The path of each value that is set, such as `frame.scene.zones.rates.growth` or `frame.scene.zones.shape=ring`. */
export function* featuresOf(value: unknown, where: string): Generator<string> {
  if (typeof value === "object" && value !== null) {
    for (const [key, item] of Object.entries(value))
      yield* featuresOf(item, /^\d+$/.test(key) ? where : `${where}.${key}`);
  } else if (value && value !== -1) {
    yield typeof value === "string" && WORD_KEYS.test(where) ? `${where}=${value}` : where;
  }
}
