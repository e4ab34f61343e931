export type { AbilityKind, PreviewKind } from "./abilities.ts";
export * from "./aiming.ts";
export * from "./catalogue.ts";
export { layoutIn, wallsIn } from "./map.ts";
export type { MapKind } from "./map-kinds.ts";
export * from "./prediction.ts";
export * from "./queries.ts";
export type * from "./scene.ts";
export * from "./scene-at.ts";
