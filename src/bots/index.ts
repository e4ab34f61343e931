export { Crew } from "./crew.ts";
export { Pilot } from "./pilot.ts";
