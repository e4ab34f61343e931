export * from "./art.ts";
export * from "./geometry.ts";
