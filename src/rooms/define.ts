import { type AuthContext, defineRoom, type RegisteredHandler } from "@colyseus/core";
import { checkColyseusInternals } from "../colyseus/room.ts";
import { BossRoom } from "./boss-room.ts";
import { admit } from "./joining/admit.ts";
import type { JoinRequest } from "./joining/request.ts";
import { type BossRoomOptions, RoomService } from "./service.ts";
import { checkRoomOptions } from "./settings.ts";

/**
 * The boss room, for the `rooms` of an existing Colyseus app: `defineServer({ rooms: { boss: defineBossRoom(…) } })`.
 * It changes nothing else about the process, and shares nothing with another that has another name.
 */
export function defineBossRoom(options: BossRoomOptions): RegisteredHandler {
  checkRoomOptions(options, "defineBossRoom");
  return defineRoomFor(new RoomService(options));
}

export function defineRoomFor(service: RoomService): RegisteredHandler {
  checkColyseusInternals();
  if (!("WebSocket" in globalThis)) {
    service.log.warn(
      'Colyseus cannot reconnect anyone on Node 20 until you set `globalThis.WebSocket` to that of "ws".',
    );
  }
  class DefinedBossRoom extends BossRoom {
    protected readonly service = service;

    static override onAuth(token: string | undefined, options: unknown, context: AuthContext): Promise<JoinRequest> {
      return admit(service, token, options, context);
    }
  }
  const handler = defineRoom(DefinedBossRoom) as RegisteredHandler;
  service.definition = handler;
  // Not in `onCreate`: in a cluster Colyseus may make one room twice, and the copy that it discards must report nothing.
  handler.on("create", (room: BossRoom) => room.open());
  // Fullest first, so that quick play completes one party before it starts on the next.
  return handler.filterBy(["fight", "queue", "oldestClient"]).sortBy({ clients: -1 });
}
