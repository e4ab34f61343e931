import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { gunzipSync } from "node:zlib";

// The kit's files, as `clients/conformance/README.md` describes them.

const PACKAGE_JSON = createRequire(import.meta.url).resolve("bossroom/package.json");

export const KIT_FOLDER: string = path.join(path.dirname(PACKAGE_JSON), "clients", "conformance");
export const VECTORS = "motion-vectors";
export const VECTORS_FILE: string = path.join(KIT_FOLDER, `${VECTORS}.json`);
export const RECORDING_SUFFIX = ".json.gz";

/** What a step expects, or what a client made of it. */
export type Answer = Partial<Record<"state" | "kinds" | "scene" | "events" | "sends" | "queries" | "codes", unknown>>;

export type Step = ({ receive: string } | { frame: number; controls: Record<string, number | boolean> }) & {
  expect?: Answer;
};

/** One player's socket in a real fight. */
export interface Recording {
  about: string;
  reservation: Record<"name" | "roomId" | "processId" | "sessionId", string>;
  role: "player" | "spectator";
  /** The JSON of each part of the catalogue that it fetches. */
  parts: Record<string, string>;
  /** Texts that may hold a party's code. */
  typed?: readonly string[] | undefined;
  steps: Step[];
}

export type Vectors = Record<string, { args: unknown[]; result: unknown }[]>;

export function readVectors(): Vectors {
  return JSON.parse(readFileSync(VECTORS_FILE, "utf8"));
}

export function recordingNames(): string[] {
  const files = readdirSync(path.join(KIT_FOLDER, "recordings")).filter((file) => file.endsWith(RECORDING_SUFFIX));
  return files.map((file) => path.basename(file, RECORDING_SUFFIX)).sort();
}

export function recordingFile(name: string): string {
  return path.join(KIT_FOLDER, "recordings", name + RECORDING_SUFFIX);
}

export function readRecording(name: string): Recording {
  return JSON.parse(gunzipSync(readFileSync(recordingFile(name))).toString());
}
