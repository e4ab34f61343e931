export * from "./area.ts";
export * from "./bounds.ts";
export * from "./bullet.ts";
export * from "./extrapolate.ts";
export * from "./geometry.ts";
export * from "./ship.ts";
export * from "./terrain.ts";
export * from "./tick.ts";
