import { CloseCode, type Room } from "@colyseus/sdk";

// The client's half of the adapter. It runs in browsers, so it imports nothing else from this folder.

/** Puts `listener` in front of the SDK for each frame that the server sends. It calls `deliver` to pass one on. */
export function interceptFrames(room: Room, listener: (frame: ArrayBuffer, deliver: () => void) => void): void {
  const { events } = room.connection;
  const inner = events.onmessage;
  events.onmessage = (event: { data: ArrayBuffer }): void => listener(event.data, () => inner?.(event));
}

export function ignoreFrames(room: Room): void {
  room.connection.events.onmessage = undefined;
}

/** Patches then still acknowledge inputs, but are not decoded. */
export function skipDecoding(room: Room): void {
  room.serializer.patch = (): never[] => [];
  room.onStateChange.clear();
}

/** Closes the socket as a dropped link does. With this code alone, the SDK does not wait for the server to answer. */
export function dropSocket(room: Room): void {
  room.connection.close(CloseCode.MAY_TRY_RECONNECT);
}
