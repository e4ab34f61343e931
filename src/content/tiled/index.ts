export { gameMapSchema } from "./game-map-schema.ts";
export * from "./limits.ts";
export { readNamedMaps } from "./named-maps.ts";
