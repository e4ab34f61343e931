// Two things that Colyseus looks up as a client wrote them, and so answers with the text of a TypeError.
import { matchMaker, ServerError } from "@colyseus/core";

const { controller } = matchMaker;
const { invokeMethod } = controller;

/** Rooms are kept in a plain object, so the id `constructor` finds something. */
export function namesInheritedRoom(url: string): boolean {
  return (new URL(`http://localhost${url}`).pathname.split("/").at(-1) ?? "") in Object.prototype;
}

/** `reconnect` is the one call that does not go through a room's `onAuth`. */
export function checkReconnectionTokens(): void {
  controller.invokeMethod = async (method, roomName, options, context) => {
    const token: unknown = options?.reconnectionToken;
    if (method === "reconnect" && (typeof token !== "string" || token === ""))
      throw new ServerError(400, 'Give the "reconnectionToken", as text.');
    return invokeMethod.call(controller, method, roomName, options, context);
  };
}
