export * from "./catalogue.ts";
export * from "./prediction.ts";
export * from "./queries.ts";
export type * from "./scene.ts";
export * from "./scene-at.ts";
