export { defineBossRoom } from "../rooms/define.ts";
export type { BossRoomOptions } from "../rooms/host.ts";
export type { Identity, Loadout } from "../rooms/identity.ts";
export type { PlayerResult, RunResult } from "../schema/index.ts";
export { type BossroomServer, createServer, type ServerOptions } from "./create-server.ts";
export { guardHttp, type HttpGuardOptions } from "./http-guard.ts";
export { SettingsError } from "./settings-error.ts";
export { type MintSettings, mintTicket } from "./tickets.ts";
