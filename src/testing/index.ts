export { type StagedShip, type StageOptions, stageFight } from "./stage.ts";
export { type EventFilter, type RecordedEvent, StagedFight } from "./staged-fight.ts";
