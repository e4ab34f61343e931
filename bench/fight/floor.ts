import { Crowd } from "./crowd.ts";
import { type Contender, SEATS, type Size, scriptedControls } from "./workload.ts";

/** About what the ships' fire kills in the other two, so that this crowd is no more tightly packed than theirs. */
const REPLACE_EVERY_TICKS = 15;

/** Rapier alone: the same ships and enemies, with no bullets, no rules and no state. */
export class FloorFight implements Contender {
  readonly #crowd: Crowd;
  readonly #size: Size;
  #tick = 0;

  constructor(size: Size, seed: string) {
    this.#crowd = new Crowd(seed);
    this.#size = size;
    for (let index = 0; index < size.enemies; index++) this.#crowd.spawn(index < size.leaders);
  }

  tick(): number {
    const tick = ++this.#tick;
    if (tick % REPLACE_EVERY_TICKS === 0) this.#replaceOldest();
    this.#crowd.move(SEATS.map((seat) => scriptedControls(seat, tick)));
    return 0;
  }

  counts(): ReturnType<Contender["counts"]> {
    return { enemies: this.#crowd.enemies.size - 1, leaders: this.#size.leaders, bullets: 0 };
  }

  dispose(): void {
    this.#crowd.world.free();
  }

  #replaceOldest(): void {
    const [, oldest] = this.#crowd.enemies;
    if (!oldest) return;
    this.#crowd.remove(oldest);
    this.#crowd.spawn(oldest.isLeader);
  }
}
