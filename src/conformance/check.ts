import { differences } from "./differences.ts";
import type { Answer, Recording, Step, Vectors } from "./kit.ts";
import { SentInputs } from "./sent-inputs.ts";

/** In the order in which a client is usually written. */
export const TOPICS = [
  "motion",
  "state",
  "kinds",
  "scene",
  "events",
  "inputs",
  "prediction",
  "queries",
  "codes",
] as const;
export type Topic = (typeof TOPICS)[number];

const VECTOR_TOLERANCE = 0.000001;
const TOLERANCE = 0.002;

export interface Verdict {
  checked: number;
  /** One for each answer that is wrong, with its first difference. */
  mistakes: string[];
}

export function checkVectors(vectors: Vectors, answers: unknown): Verdict {
  const found = Object.entries(vectors).flatMap(([formula, cases]) =>
    cases.map(({ result }, index) => {
      const [where, given] = [`${formula}[${index}]`, Object(Object(answers)[formula])];
      return index in given ? first(differences(result, given[index], where, VECTOR_TOLERANCE)) : `${where} is missing`;
    }),
  );
  return verdictOf(found);
}

export function checkRecording({ steps }: Recording, answers: unknown, topics: readonly Topic[]): Verdict {
  if (!Array.isArray(answers) || answers.length !== steps.length)
    return {
      checked: 1,
      mistakes: [`It must be a list of ${steps.length} answers, one for each step of this version's kit`],
    };
  const [expectedInputs, sentInputs] = [new SentInputs(), new SentInputs()];
  const found = steps.flatMap((step, index) =>
    (Object.entries(step.expect ?? {}) as [keyof Answer, unknown][])
      .filter(([key]) => topics.includes(topicOf(step, key)))
      .map(([key, value]) => {
        const given = Object(answers[index])[key];
        const [expected, actual] =
          key === "sends" ? [expectedInputs.read(value), sentInputs.read(given)] : [value, given];
        return first(differences(expected, actual, `Step ${index}: ${key}`, TOLERANCE));
      }),
  );
  return verdictOf(found);
}

function topicOf(step: Step, key: keyof Answer): Topic {
  if (key === "sends") return "inputs";
  return key === "scene" && "frame" in step ? "prediction" : key;
}

function first(found: Iterable<string>): string | undefined {
  const [difference] = found;
  return difference;
}

function verdictOf(found: readonly (string | undefined)[]): Verdict {
  return { checked: found.length, mistakes: found.filter((mistake) => mistake !== undefined) };
}
