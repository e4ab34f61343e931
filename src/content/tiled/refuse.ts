import { ContentError, type Problem } from "../problem.ts";

/** A part of a map's files. Its `field` is such as `object 12 "gate"`. */
export type Where = Omit<Problem, "message">;

export type Warn = (where: Where, message: string) => void;

/** Stops reading the map. What follows a fault in a file that an editor wrote is seldom worth telling. */
export function refuse(where: Where, message: string): never {
  throw new ContentError([{ ...where, message }]);
}
