import { type AuthContext, ServerError } from "@colyseus/core";

/** The hash in which Colyseus's Redis driver keeps listings. */
export const REDIS_LISTINGS_KEY = "roomcaches";

/** What a client called. `onAuth` is not told, so it is read from the request's address. */
export interface MatchmakingCall {
  /** Whether it called `create`, and so wants no room that exists. */
  isCreate?: boolean;
  /** What it passed to `joinById`. */
  roomId?: string | undefined;
}

export function callOf(context: AuthContext): MatchmakingCall {
  const [, method, target] = /\/matchmake\/([^/]+)\/([^/?]+)/.exec(String(context.req?.url)) ?? [];
  return { isCreate: method === "create", roomId: method === "joinById" ? target : undefined };
}

/** After `onAuth`, Colyseus filters rooms by the very object that it was given, and passes it to a new room. */
export function replaceOptions(options: object, replacement: object): void {
  for (const key of Object.keys(options)) Reflect.deleteProperty(options, key);
  Object.assign(options, replacement);
}

/** Between processes Colyseus passes on only an error's message. If that is JSON, it takes the code from it too. */
export function forAnotherProcess({ code, message }: ServerError): ServerError {
  return new ServerError(code, JSON.stringify({ code, message }));
}
