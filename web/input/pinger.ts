/** About as long as the server takes to allow another. */
const REST_MS = 1000;

/** Sends one ping for each press. After the server declines one, it ignores presses for a while and shows no error. */
export class Pinger {
  #wasDown = false;
  #restUntilMs = 0;

  /** `send` resolves to the reason, if the ping is declined. */
  update(isDown: boolean, nowMs: number, send: () => Promise<string | undefined>): void {
    const isPress = isDown && !this.#wasDown;
    this.#wasDown = isDown;
    if (!isPress || nowMs < this.#restUntilMs) return;
    this.#restUntilMs = Number.POSITIVE_INFINITY;
    void send().then((reason) => {
      this.#restUntilMs = reason === undefined ? 0 : nowMs + REST_MS;
    });
  }
}
