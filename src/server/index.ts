export { defineBossRoom } from "../rooms/define.ts";
export type { Identity, Loadout } from "../rooms/joining/identity.ts";
export type { BossRoomOptions } from "../rooms/service.ts";
export type { Cancellation, PlayerResult, RunResult } from "../schema/index.ts";
export { type BossroomServer, createServer, type ServerOptions } from "./create-server.ts";
export { guardHttp, type HttpGuardOptions } from "./http/guard.ts";
export { SettingsError } from "./settings/settings-error.ts";
export { type MintSettings, mintTicket } from "./tickets/index.ts";
