import { CloseCode, Protocol, type Room } from "@colyseus/sdk";

// The client's half of the adapter. It runs in browsers, so it imports nothing else from this folder.

/** Puts `listener` in front of the SDK for each frame that the server sends. It calls `deliver` to pass one on. */
export function interceptFrames(room: Room, listener: (frame: ArrayBuffer, deliver: () => void) => void): void {
  const { events } = room.connection;
  const inner = events.onmessage;
  events.onmessage = (event: { data: ArrayBuffer }): void => listener(event.data, () => inner?.(event));
}

type Task = () => Promise<void> | void;

/** Keeps a socket's states and tasks in the order in which they came. */
export interface StateHold {
  readonly isWaiting: boolean;
  /** All that came later waits for a task's promise. If the socket closes first, only the vital tasks are still done. */
  inTurn(task: Task, options?: { isVital: boolean }): void;
}

const OPCODE_BITS = 0x1f;

/** Messages, answers and pongs never wait. After a task's promise has failed, nothing more gets its turn. */
export function holdStates(room: Room, onFailure: (cause: unknown) => void): StateHold {
  const queue: { task: Task; isVital: boolean }[] = [];
  let isWaiting = false;
  const goOn = (): void => {
    isWaiting = false;
    while (!isWaiting && queue.length > 0) {
      const pending = runApart(queue.shift()?.task);
      isWaiting = pending !== undefined;
      void pending?.then(goOn, onFailure);
    }
  };
  const inTurn: StateHold["inTurn"] = (task, { isVital } = { isVital: false }) => {
    queue.push({ task, isVital });
    if (!isWaiting) goOn();
  };
  interceptFrames(room, (frame, deliver) => {
    const opcode = isWaiting ? (new Uint8Array(frame)[0] ?? 0) & OPCODE_BITS : undefined;
    if (opcode === Protocol.ROOM_STATE_PATCH) inTurn(() => void deliver());
    else deliver();
  });
  room.onLeave(() => {
    for (const { task, isVital } of queue.splice(0)) if (isVital) void runApart(task);
  });
  return {
    inTurn,
    get isWaiting(): boolean {
      return isWaiting;
    },
  };
}

/** A game's listener may throw. That is still reported, but must not leave patches behind for later ones to overtake. */
function runApart(task: Task | undefined): ReturnType<Task> {
  try {
    return task?.();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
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
