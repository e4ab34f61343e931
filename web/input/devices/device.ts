import type { Controls, Point } from "../../../src/client/index.ts";
import { ACTIONS, type Action, type DeviceName } from "../bindings.ts";

/** How far a stick or a finger is pushed, from 0 to 1, and which way. */
export interface Tilt {
  angle: number;
  share: number;
}

/** One device's state in this frame. Without `aim`, the ship keeps its last one. */
export interface DeviceState extends Pick<Controls, "moveX" | "moveY">, Partial<Record<Action, boolean>> {
  aim: number | undefined;
  /** The mouse, in CSS pixels. */
  pointer?: Point | undefined;
  /** The aim stick, unless it rests. */
  stick?: Tilt | undefined;
  /** The touch button that a finger is on, and how it is dragged from there. */
  finger?: { action: Action; drag: Tilt | undefined } | undefined;
}

export function actionsWhere(isDown: (action: Action) => boolean): Partial<Record<Action, boolean>> {
  return Object.fromEntries(ACTIONS.map((action) => [action, isDown(action)]));
}

export interface Device {
  readonly name: DeviceName;
  /** `shipOnScreen` is in CSS pixels. */
  read(shipOnScreen: Point): DeviceState;
}

/** Counts a press that came and went between two frames, so that no quick tap is lost. */
export class Latch<Key> {
  readonly #held = new Set<Key>();
  readonly #tapped = new Set<Key>();

  press(key: Key): void {
    this.#held.add(key);
    this.#tapped.add(key);
  }

  release(key: Key): void {
    this.#held.delete(key);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  take(): Set<Key> {
    const down = new Set([...this.#held, ...this.#tapped]);
    this.#tapped.clear();
    return down;
  }
}

const DEAD_ZONE = 0.2;

/** A radial dead zone: zero near the centre, then rescaled to rise smoothly to a length of 1. */
export function pastDeadZone(x: number, y: number): Point {
  const length = Math.hypot(x, y);
  if (!(length > DEAD_ZONE)) return { x: 0, y: 0 };
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return { x: x * scale, y: y * scale };
}

export function tiltOf({ x, y }: Point): Tilt | undefined {
  return x === 0 && y === 0 ? undefined : { angle: Math.atan2(y, x), share: Math.hypot(x, y) };
}

/** Twin sticks: the second aims and fires. While it rests, the ship points where it flies unless `isFiring`. */
export function fromSticks(move: Point, aim: Point, isFiring: boolean): DeviceState {
  const stick = tiltOf(aim);
  return {
    moveX: move.x,
    moveY: move.y,
    aim: stick?.angle ?? (isFiring ? undefined : tiltOf(move)?.angle),
    stick,
    fire: isFiring || stick !== undefined,
  };
}
