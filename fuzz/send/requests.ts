import { ErrorCode } from "@colyseus/core";
import type { RoomReport } from "../../src/rooms/inspect.ts";
import { ADMIN_HEADERS, type Request } from "../cases/requests.ts";
import type { Target } from "../server/process.ts";
import { count, type Tally } from "../tally.ts";
import { type Answer, exchange } from "./connections.ts";
import { encodeRequest, type Names } from "./encode.ts";

const { MATCHMAKE_NO_HANDLER, MATCHMAKE_INVALID_CRITERIA, MATCHMAKE_INVALID_ROOM_ID, MATCHMAKE_EXPIRED } = ErrorCode;
/** From 500 up, only these are refusals. Any other is the server's own failure. */
const REFUSALS = [503, MATCHMAKE_NO_HANDLER, MATCHMAKE_INVALID_CRITERIA, MATCHMAKE_INVALID_ROOM_ID, MATCHMAKE_EXPIRED];

/** Sends requests, counts those that are answered, and throws if an answer shows a fault. */
export class Requests {
  readonly #target: Target;
  readonly #tally: Tally;

  constructor(target: Target, tally: Tally) {
    this.#target = target;
    this.#tally = tally;
  }

  async send(request: Request, names: Names): Promise<Answer> {
    const { port, adminKey, ticketSecret } = this.#target;
    const bytes = encodeRequest(request, { ...names, key: adminKey }, ticketSecret);
    const framing = ["content-length", "transfer-encoding"].some((name) => request.headers?.[name] !== undefined);
    const isCutShort = framing || request.damage !== undefined;
    const answer = await exchange(port, bytes, isCutShort);
    const { status, body } = answer;
    // Node hangs up on a CONNECT.
    const isIgnored = status === 0 && !isCutShort && request.method !== "CONNECT";
    if (isIgnored || (status >= 500 && !REFUSALS.includes(status))) {
      const sent = JSON.stringify(
        bytes
          .toString()
          .replace(/Bearer \S+/, "Bearer …")
          .slice(0, 400),
      );
      throw new Error(`The answer was ${status || "nothing"} ${/{.*}/.exec(body)?.[0].slice(0, 200) ?? ""} to ${sent}`);
    }
    if (status > 0 && request.kinds.length > 0)
      count(this.#tally, ["read: requests", `status: ${status}`, ...request.kinds], status < 400);
    return answer;
  }

  /** For steering a case. It is not counted. */
  admin(method: string, path: string[], body?: object): Promise<Answer> {
    return this.send({ kinds: [], method, path: ["api", ...path], headers: ADMIN_HEADERS, body }, {});
  }

  async inspect(roomId: string): Promise<RoomReport | undefined> {
    const { status, body } = await this.admin("GET", ["rooms", roomId]);
    return status === 200 ? JSON.parse(body) : undefined;
  }

  async list(): Promise<Record<"roomId" | "access", string>[]> {
    return JSON.parse((await this.admin("GET", ["rooms"])).body).rooms;
  }

  /** An order waits minutes for its players, and so does a party's lobby for its host. Every other room has to close by itself. */
  async closeWaitingRooms(): Promise<void> {
    for (const { access, roomId } of await this.list()) {
      const party = access === "party" ? await this.inspect(roomId) : undefined;
      const people = party?.seats.filter(({ bot }) => !bot) ?? [];
      const awaitsHost = !party?.run && people.length > 0 && people.every(({ connected }) => !connected);
      if (access === "ordered" || awaitsHost) await this.admin("DELETE", ["rooms", roomId]);
    }
  }
}
