export { type Bots, Crew, sceneFor } from "./crew.ts";
export { Pilot } from "./pilot.ts";
