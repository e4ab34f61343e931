import seedrandom from "seedrandom";

export class Random {
  readonly #next: () => number;

  constructor(seed: string) {
    this.#next = seedrandom(seed);
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.#next();
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.between(0, choices.length))] as T;
  }
}
