export { type Bots, type Choice, Crew, choicesOf, sceneFor } from "./crew.ts";
export { Pilot } from "./pilot.ts";
