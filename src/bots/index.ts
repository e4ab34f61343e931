export { Crew, sceneFor } from "./crew.ts";
export { Pilot } from "./pilot.ts";
