import { button, el, labelled } from "../dom.ts";
import { theme } from "./theme.ts";

/** It is attached outside `<body>`, whose children each page replaces. */
export class LoadingBar {
  readonly #bar = labelled("Loading", el("progress"));
  readonly #element = el("aside", "loading", el("strong", "", theme().title ?? "Loading"), this.#bar);

  constructor() {
    document.documentElement.append(this.#element);
  }

  /** Resolves when all are done, or the player chooses not to wait. */
  follow(loads: readonly { bytes: number; done: Promise<unknown> }[]): Promise<unknown> {
    const bar = Object.assign(this.#bar, { max: loads.reduce((sum, { bytes }) => sum + bytes, 0) || 1, value: 0 });
    const counted = loads.map(async ({ bytes, done }) => {
      await done;
      bar.value += bytes;
    });
    const skipped = new Promise<void>((skip) => this.#element.append(button("", "Go on without waiting", skip)));
    return Promise.race([Promise.all(counted), skipped]);
  }

  close(): void {
    this.#element.remove();
  }
}
