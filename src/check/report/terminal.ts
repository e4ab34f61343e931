import { plainText, StatusLines, textTable } from "../../report/index.ts";
import { formatTrace } from "../../run/trace/whole-trace.ts";
import { describeWarning } from "../warnings/warnings.ts";
import type { CheckReport } from "./report.ts";
import * as tables from "./tables.ts";

const BAR_WIDTH = 30;
const PLAIN_LINES = 10;
/** The rest are in the JSON and the HTML. */
const MAX_MECHANICS = 6;

/** On a terminal, a bar that redraws itself. In a pipe, a plain line for each tenth. */
export class Progress {
  readonly #stream: NodeJS.WritableStream;
  readonly #live: StatusLines | undefined;
  #linesPrinted = 0;

  constructor(stream: NodeJS.WritableStream & { isTTY?: boolean }) {
    this.#stream = stream;
    this.#live = stream.isTTY ? new StatusLines(stream) : undefined;
  }

  show(done: number, planned: number): void {
    const count = `${done} of ${planned} fights`;
    const linesDue = Math.floor((PLAIN_LINES * done) / planned);
    if (this.#live) this.#live.show(`${"█".repeat((BAR_WIDTH * done) / planned).padEnd(BAR_WIDTH, "░")} ${count}`);
    else if (linesDue > this.#linesPrinted) this.#stream.write(`${count}\n`);
    this.#linesPrinted = linesDue;
  }

  finish(): void {
    this.#live?.clear();
  }
}

export function textReport(report: CheckReport): string {
  const bosses = report.bosses.flatMap((boss) => {
    const mechanics = boss.mechanics.filter(({ deaths }, rank) => rank < MAX_MECHANICS || deaths > 0);
    const all = [tables.partyTable(boss), tables.mechanicTable({ ...boss, mechanics }), tables.budgetTable(boss)];
    const drawn = all.filter(({ rows }) => rows.length > 0).map(({ columns, rows }) => textTable(columns, rows));
    return drawn.length > 0 ? [plainText(`== ${boss.name} (${boss.id})`), ...drawn] : [];
  });
  const failures = report.failures.map((failure) =>
    [
      `FAIL ${tables.describeFailure(failure)}`,
      `  ${failure.message}`,
      ...(failure.replay ? [`  Replay:    ${failure.replay}`] : []),
      `  Reproduce: ${failure.command}`,
    ]
      .map(plainText)
      .join("\n"),
  );
  const warnings = report.warnings.map((warning) => plainText(`WARN ${describeWarning(warning)}`));
  const traces = (report.traces ?? []).map(({ trial: setup, ...trace }) =>
    [`== Trace of ${setup.boss}: ${tables.describeSetup(setup)}`, ...formatTrace(trace)].map(plainText).join("\n"),
  );
  const closing = [tables.describeEffort(report), tables.CAVEAT, tables.verdictOf(report)].join("\n");
  return [...traces, ...bosses, ...warnings, ...failures, closing].join("\n\n");
}
