export { type StagedShip, type StageOptions, stageFight } from "./stage.ts";
export type { EventFilter, RecordedEvent, StagedFight } from "./staged-fight.ts";
