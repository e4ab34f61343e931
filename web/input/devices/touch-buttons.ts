import type { Point } from "../../../src/client/index.ts";
import { clamp } from "../../geometry.ts";
import type { Action } from "../bindings.ts";
import { actionsWhere, type DeviceState, Latch, pastDeadZone, type Tilt, tiltOf } from "./device.ts";

/** A drag this long reaches as far as an ability does. It is shorter where the screen's edge is nearer. */
const TRAVEL_PX = { min: 30, max: 70 };

type Touch = Pick<PointerEvent, "pointerId" | "clientX" | "clientY">;

interface Finger {
  action: Action;
  actsOnLift: boolean;
  start: Point;
  travelPx: number;
  drag: Tilt | undefined;
  hasAimed: boolean;
}

/** A button is down while a finger is on it or, if it is aimed first, for a moment as the finger lifts. */
export class TouchButtons {
  readonly #down = new Latch<Action>();
  readonly #fingers = new Map<number, Finger>();
  #lifted: Finger | undefined;

  press({ pointerId, clientX, clientY }: Touch, action: Action, actsOnLift: boolean, roomPx: number): void {
    const [start, travelPx] = [{ x: clientX, y: clientY }, clamp(roomPx, TRAVEL_PX.min, TRAVEL_PX.max)];
    this.#fingers.set(pointerId, { action, actsOnLift, start, travelPx, drag: undefined, hasAimed: false });
    if (!actsOnLift) this.#down.press(action);
  }

  drag({ pointerId, clientX, clientY }: Touch): void {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    const { start, travelPx } = finger;
    finger.drag = tiltOf(pastDeadZone((clientX - start.x) / travelPx, (clientY - start.y) / travelPx));
    finger.hasAimed ||= finger.drag !== undefined;
  }

  lift({ pointerId }: Touch, isCancelled: boolean): void {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    this.#fingers.delete(pointerId);
    if (finger.actsOnLift && !isCancelled && !isCalledOff(finger)) this.#down.press(finger.action);
    this.#down.release(finger.action);
    this.#lifted = finger;
  }

  read(): Pick<DeviceState, Action | "finger"> {
    const down = this.#down.take();
    const finger = this.#lifted ?? [...this.#fingers.values()].at(-1);
    this.#lifted = undefined;
    return {
      ...actionsWhere((action) => down.has(action)),
      finger: finger && !isCalledOff(finger) ? { action: finger.action, drag: finger.drag } : undefined,
    };
  }
}

/** Dragging back to where the touch began cancels the cast. */
function isCalledOff({ actsOnLift, hasAimed, drag }: Finger): boolean {
  return actsOnLift && hasAimed && !drag;
}
