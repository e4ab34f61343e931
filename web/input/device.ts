import type { Controls, Point } from "../../src/client/index.ts";

export type DeviceName = "keyboard" | "gamepad" | "touch";
export type Button = "fire" | "dash" | "ability1" | "ability2" | "use";

/** What one device says now. Without `aim`, the ship goes on pointing where it did. */
export type Reading = Omit<Controls, "aim"> & { aim: number | undefined };

export interface Device {
  readonly name: DeviceName;
  /** `shipOnScreen` is in CSS pixels. */
  read(shipOnScreen: Point): Reading;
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

/** Nothing near the centre, then a smooth rise to a length of 1. */
export function pastDeadZone(x: number, y: number): Point {
  const length = Math.hypot(x, y);
  if (!(length > DEAD_ZONE)) return { x: 0, y: 0 };
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return { x: x * scale, y: y * scale };
}

/** Twin sticks: the second aims and fires. While it rests, the ship points where it flies unless `isFiring`. */
export function fromSticks(
  move: Point,
  aim: Point,
  isFiring: boolean,
): Pick<Reading, "moveX" | "moveY" | "aim" | "fire"> {
  const angleOf = ({ x, y }: Point): number | undefined => (x === 0 && y === 0 ? undefined : Math.atan2(y, x));
  const aimed = angleOf(aim);
  return {
    moveX: move.x,
    moveY: move.y,
    aim: aimed ?? (isFiring ? undefined : angleOf(move)),
    fire: isFiring || aimed !== undefined,
  };
}
