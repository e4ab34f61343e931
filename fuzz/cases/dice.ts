import { Random } from "../../chaos/random.ts";

export class Dice extends Random {
  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  whole(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  list<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: this.whole(least, most) }, make);
  }

  bytes(least: number, most: number): number[] {
    return this.list(least, most, () => this.whole(0, 255));
  }

  some<T>(choices: readonly T[], share: number): T[] {
    return choices.filter(() => this.chance(share));
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    let left = this.between(
      0,
      choices.reduce((total, choice) => total + weightOf(choice), 0),
    );
    for (const choice of choices) {
      left -= weightOf(choice);
      if (left < 0) return choice;
    }
    return choices[0] as T;
  }

  /** Calls one of these, by its weight. */
  either<T>(...ways: [weight: number, make: () => T][]): T {
    return this.weighted(ways, ([weight]) => weight)[1]();
  }
}
