import { LocalPresence, matchMaker, ServerError } from "@colyseus/core";
import type { Logger } from "pino";
import { z } from "zod";
import { quote } from "../../content/suggest.ts";
import { checkWait, type Order, orderSchema, whyUnplayable } from "../../rooms/config.ts";
import { idSchema, userIdSchema } from "../../rooms/joining/identity.ts";
import { findRoom, type ListedRoom, listRooms } from "../../rooms/joining/listing.ts";
import { Refused } from "../../rooms/refusal.ts";
import type { RoomService } from "../../rooms/service.ts";
import type { CommandRejection } from "../../run/run.ts";
import { ROOM_NAME } from "../../schema/index.ts";
import type { Store } from "../store/index.ts";
import { isAnyRestorable } from "../store/queries/rooms.ts";
import { ApiError, checkField, parseInput } from "./api-error.ts";
import { createOnce, KEY_HEADER } from "./idempotency.ts";
import { chooseIdempotencyStore } from "./idempotency-stores.ts";
import type { Route } from "./route.ts";

const ROOM_CALL_TIMEOUT_MS = 5000;
const MAX_KEY_LENGTH = 255;
const MAX_METADATA_DEPTH = 32;

const kickSchema = z
  .strictObject({
    userId: userIdSchema.optional(),
    seat: z
      .string()
      .regex(/^[1-9]$/, { error: 'must be a seat id, such as "1"' })
      .optional(),
    message: z.string().min(1).max(200).optional(),
  })
  .refine(({ userId, seat }) => (userId === undefined) !== (seat === undefined), {
    path: ["userId"],
    error: 'give either this or "seat"',
  });

const signalSchema = z.strictObject({ name: idSchema, fields: z.record(z.string(), z.unknown()).default({}) });

const STATUS_OF: Readonly<Record<CommandRejection["kind"], number>> = { invalid: 400, notNow: 409, tooSoon: 429 };

export function roomRoutes(service: RoomService, store: Store | undefined, log: Logger): Route[] {
  const create = async (order: Order): Promise<string> => {
    const lack = whyUnplayable(service.content, order);
    const unplayable = lack && new ApiError(400, lack.message, lack.field);
    // In a cluster, another process may have other content.
    if (unplayable && matchMaker.presence instanceof LocalPresence) throw unplayable;
    if (order.allowedUsers && !service.authenticate) {
      const advice = "Start the server with --ticket-secret or --ticket-jwks.";
      throw new ApiError(400, `"allowedUsers" needs tickets, or nobody could join. ${advice}`, "allowedUsers");
    }
    checkField("waitFor", () => checkWait(order, service));
    const { roomId } = await matchMaker.createRoom(ROOM_NAME, { plan: order }).catch((error: Error) => {
      if (unplayable && isPlayedByNone(error)) throw unplayable;
      throw new ApiError(503, `The room was not created. ${error.message}`);
    });
    await requireSaved(roomId, store);
    log.info({ roomId }, "fight ordered");
    return roomId;
  };

  return [
    {
      method: "post",
      path: "/rooms",
      async handle(request) {
        const key = request.get(KEY_HEADER);
        if (key === "" || (key?.length ?? 0) > MAX_KEY_LENGTH)
          throw new ApiError(400, `${KEY_HEADER} must be 1 to ${MAX_KEY_LENGTH} characters.`, KEY_HEADER);
        const order = parseInput(orderSchema, request.body ?? {}, "fight");
        checkField("metadata", () => checkMetadata(order.metadata, 0));
        const { roomId, isNew } =
          key === undefined
            ? { roomId: await create(order), isNew: true }
            : await createOnce(chooseIdempotencyStore(store), key, order, () => create(order));
        return { status: isNew ? 201 : 200, body: { roomId } };
      },
    },
    {
      method: "get",
      path: "/rooms",
      async handle({ query }) {
        parseInput(z.strictObject({}), query, "query");
        return { status: 200, body: { rooms: (await listRooms(ROOM_NAME)).map(summarise) } };
      },
    },
    {
      method: "get",
      path: "/rooms/:id",
      handle: async ({ params }) => ({ status: 200, body: await callRoom(params.id, "inspect") }),
    },
    {
      method: "delete",
      path: "/rooms/:id",
      async handle({ params }) {
        await callRoom(params.id, "close");
        log.info({ roomId: params.id }, "room closed by the admin API");
        return { status: 204 };
      },
    },
    {
      method: "post",
      path: "/rooms/:id/kick",
      async handle({ params, body }) {
        const { message, ...who } = parseInput(kickSchema, body ?? {}, "kick");
        // Arguments travel as JSON, where a missing message would turn into null.
        if (!(await callRoom(params.id, "kick", who, ...(message === undefined ? [] : [message]))))
          throw new ApiError(404, "No such player has a seat in this room.", who.seat ? "seat" : "userId");
        log.info({ roomId: params.id, ...who }, "player kicked by the admin API");
        return { status: 204 };
      },
    },
    {
      method: "post",
      path: "/rooms/:id/signals",
      async handle({ params, body }) {
        const { name, fields } = parseInput(signalSchema, body ?? {}, "signal");
        const rejection = (await callRoom(params.id, "signal", name, fields)) as CommandRejection | null;
        if (rejection) throw new ApiError(STATUS_OF[rejection.kind], rejection.message, rejection.path);
        log.info({ roomId: params.id, signal: name }, "signal sent by the admin API");
        return { status: 204 };
      },
    },
  ];
}

/** Placement refuses such an order. So does a process of release 1, which is tried last, and sends only a message. */
function isPlayedByNone(error: Error): boolean {
  if (error instanceof Refused) return error.reason === "badOptions";
  return !(error instanceof ServerError) && /^Unknown (mode|boss) /.test(error.message);
}

/** So that an order that was answered outlives a crash. */
async function requireSaved(roomId: string, store: Store | undefined): Promise<void> {
  try {
    // With no arguments, a room of release 1 answers too.
    await matchMaker.remoteRoomCall(roomId, "saved", undefined, ROOM_CALL_TIMEOUT_MS);
  } catch {
    if (await store?.background.read((db) => isAnyRestorable(db, [roomId])).catch(() => false)) return;
    throw new ApiError(503, "The process that made the room has stopped answering. Try again.");
  }
}

/** Refuses what would not come back in the result as it was sent. */
function checkMetadata(value: unknown, depth: number): void {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw new Error('Bad fight: "metadata" has a number too large to keep exactly. Send it as a string.');
  if (typeof value !== "object" || value === null) return;
  if (depth >= MAX_METADATA_DEPTH) throw new Error(`Bad fight: "metadata" is nested over ${MAX_METADATA_DEPTH} deep.`);
  for (const inner of Object.values(value)) checkMetadata(inner, depth + 1);
}

function summarise({ roomId, processId, metadata }: ListedRoom): object {
  const { access, mode, boss = null, phase, players, freeSeats, users } = metadata;
  return { roomId, processId, access, mode, boss, phase, players, freeSeats, users };
}

async function callRoom(
  roomId: string,
  method: "inspect" | "close" | "kick" | "signal",
  ...args: unknown[]
): Promise<unknown> {
  // Calling a room that is not there would only time out.
  if (!(await findRoom(ROOM_NAME, roomId)))
    throw new ApiError(404, `There is no room ${quote(roomId)}. It may have closed.`);
  return matchMaker.remoteRoomCall(roomId, method, args, ROOM_CALL_TIMEOUT_MS).catch((error: unknown) => {
    if (matchMaker.getLocalRoomById(roomId)) throw error;
    throw new ApiError(503, "The process that hosts this room does not answer.");
  });
}
