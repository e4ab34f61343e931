import type { AuthContext } from "@colyseus/core";
import type { RequestHandler } from "express";
import { checkRequest } from "../../rooms/joining/admit.ts";
import { match } from "../../rooms/joining/match.ts";
import { Refused } from "../../rooms/refusal.ts";
import type { RoomService } from "../../rooms/service.ts";
import { PROTOCOL_VERSION } from "../../schema/index.ts";

/**
 * Says whether `?code=` or `?room=` leads anywhere. It is a join that stops short of reserving, so it needs the same
 * ticket and counts against the same limits, and cannot be used to guess codes faster.
 */
export function checkInvite(service: RoomService): RequestHandler {
  return async (request, response) => {
    const { code, room } = request.query;
    const token = /^Bearer +(.+)$/i.exec(request.get("authorization") ?? "")?.[1];
    const headers = new Headers(request.headers as Record<string, string>);
    const context: AuthContext = { token, headers, ip: request.get("x-real-ip") ?? "", req: request };
    response.set("cache-control", "no-store");
    try {
      if (typeof (room ?? code) !== "string") throw new Refused("badOptions", 'Give "code" or "room".');
      await match(service, await checkRequest(service, token, { code, protocol: PROTOCOL_VERSION }, context), {
        roomId: room as string | undefined,
      });
      response.json({ open: true });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // A full room can still be watched.
      if (error.reason === "wrongCode" || error.reason === "roomFull")
        response.json({ open: error.reason === "roomFull" });
      else response.status(error.code).json({ code: error.code, error: error.message });
    }
  };
}
