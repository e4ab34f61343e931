import { clearScreenDown, moveCursor } from "node:readline";

type Terminal = NodeJS.WritableStream & { columns?: number };

/** The last lines of a terminal, which each `show` replaces. */
export class StatusLines {
  readonly #terminal: Terminal;
  #lineCount = 0;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  show(text: string): void {
    // A line that wrapped would take more rows than `clear` goes back over.
    const lines = text.split("\n").map((line) => line.slice(0, (this.#terminal.columns || 80) - 1));
    this.clear();
    this.#terminal.write(`${lines.join("\n")}\n`);
    this.#lineCount = lines.length;
  }

  clear(): void {
    if (this.#lineCount === 0) return;
    moveCursor(this.#terminal, 0, -this.#lineCount);
    clearScreenDown(this.#terminal);
    this.#lineCount = 0;
  }
}
