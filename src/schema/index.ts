export * from "./attacks.ts";
export * from "./bodies.ts";
export * from "./catalogue.ts";
export { ShipInput } from "./input.ts";
export * from "./kit.ts";
export * from "./protocol.ts";
export * from "./room.ts";
export * from "./script.ts";
export * from "./stage.ts";
