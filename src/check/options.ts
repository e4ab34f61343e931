import type { Content } from "../sim/definitions/content.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import type { CheckSettings, TraceDetail } from "./fight.ts";
import type { Matrix } from "./matrix.ts";

export interface CheckOptions {
  content: Content;
  bosses: readonly Boss[];
  matrix: Matrix;
  settings: CheckSettings;
  /** For the replays of failures. It is made when there is one. */
  outFolder: string;
  /** The words of a command that gives these settings. */
  command: readonly string[];
  traced?: TraceDetail | undefined;
}

/** A check that could not be carried out, which says nothing about the boss. */
export class CheckError extends Error {
  override name = "CheckError";
}
