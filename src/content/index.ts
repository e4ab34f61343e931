export type { Content } from "../sim/definitions/content.ts";
export { type ContentOptions, loadContent } from "./load.ts";
export { ContentError, formatProblem, type Problem } from "./problem.ts";
