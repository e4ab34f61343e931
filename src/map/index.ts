export * from "./art.ts";
export * from "./doorways.ts";
export * from "./fit.ts";
export * from "./floor.ts";
export * from "./geometry.ts";
export * from "./layout.ts";
export * from "./paths.ts";
export * from "./route.ts";
export { SMALLEST_RADIUS } from "./samples.ts";
