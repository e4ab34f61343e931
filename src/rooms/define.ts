import { type AuthContext, defineRoom, type RegisteredHandler } from "@colyseus/core";
import { admit, forEntryProcess, type Routing } from "./admission.ts";
import { BossRoom } from "./boss-room.ts";
import { checkColyseusInternals } from "./guarded-room.ts";
import { type BossRoomOptions, RoomHost } from "./host.ts";
import type { Applicant } from "./listing.ts";
import { checkRoomOptions } from "./settings.ts";

/**
 * The boss room, for the `rooms` of an existing Colyseus app: `defineServer({ rooms: { boss: defineBossRoom(…) } })`.
 * It changes nothing else about the process.
 */
export function defineBossRoom(options: BossRoomOptions): RegisteredHandler {
  checkRoomOptions(options, "defineBossRoom");
  return defineHostedRoom(new RoomHost(options));
}

export function defineHostedRoom(host: RoomHost): RegisteredHandler {
  checkColyseusInternals();
  if (!("WebSocket" in globalThis)) {
    host.log.warn('Colyseus cannot reconnect anyone on Node 20 until you set `globalThis.WebSocket` to that of "ws".');
  }
  class HostedBossRoom extends BossRoom {
    protected readonly host = host;

    static override onAuth(token: string | undefined, options: unknown, context: AuthContext): Promise<Applicant> {
      return admit(host, token, options, context);
    }

    override async onCreate(options: Partial<Routing>): Promise<void> {
      host.observer.roomRequested?.();
      await super.onCreate(options).catch((error: unknown) => {
        throw forEntryProcess(error, options);
      });
    }
  }
  // Fullest first, so that quick play completes one party before it starts on the next.
  return (defineRoom(HostedBossRoom) as RegisteredHandler).filterBy(["fight", "queue"]).sortBy({ clients: -1 });
}
