import { counted, formatNumber, plainText, StatusLines, textTable } from "../../src/report/index.ts";
import { ratio } from "../../src/statistics.ts";
import type { LogLine } from "../bots/stats.ts";
import type { BotError } from "../errors.ts";
import type { Sample } from "../metrics/sampler.ts";
import type { ProgressListener } from "../run.ts";
import type { CapacityStep } from "../schedules/capacity.ts";
import type { Report } from "./report.ts";
import * as tables from "./tables.ts";

const PLAIN_LINE_SECONDS = 10;

/** On a terminal, one status that redraws itself under the fight's log. In a pipe, a plain line now and then. */
export class Progress implements ProgressListener {
  readonly #stream: NodeJS.WritableStream;
  readonly #live: StatusLines | undefined;
  readonly #logsFights: boolean;
  #errors = 0;
  #plainSecond = 0;

  constructor(stream: NodeJS.WritableStream & { isTTY?: boolean }, logsFights: boolean) {
    this.#stream = stream;
    this.#logsFights = logsFights;
    this.#live = stream.isTTY ? new StatusLines(stream) : undefined;
  }

  sample({ second, rooms, bots, timings, counts, errors, server, generator }: Sample): void {
    this.#errors += errors;
    const load = [
      `${Math.round(second)} s: ${counted(rooms, "room")}`,
      counted(bots, "bot"),
      `ack p99 ${formatNumber(timings.ackMs?.p99, "ms")}`,
      `${formatNumber(ratio(counts.bytesReceived, counts.botSeconds), "B/s")} a client`,
      counted(this.#errors, "error"),
    ].join(", ");
    const health = [
      `server ${tables.formatSteps(server?.stepsPerSecond)} steps/s`,
      `loop delay p99 ${formatNumber(server?.loopDelayP99Ms, "ms")}`,
      `generator ${tables.percent(generator.busyShare)} busy`,
    ].join(", ");
    if (this.#live) this.#live.show(`\n${load}\n${health}`);
    else if (second >= this.#plainSecond + PLAIN_LINE_SECONDS) {
      this.#plainSecond = Math.floor(second);
      this.#print(`${load}, ${health}`);
    }
  }

  log({ room, second, text }: LogLine): void {
    const clock = `${Math.floor(second / 60)}:${String(Math.floor(second % 60)).padStart(2, "0")}`;
    if (this.#logsFights) this.#print(`room ${room}  ${clock}  ${text}`);
  }

  error({ message }: BotError): void {
    this.#print(`error: ${message}`);
  }

  step({ rooms, failure }: CapacityStep): void {
    this.#print(`${counted(rooms, "room")}: ${failure ?? "passed"}`);
  }

  finish(): void {
    this.#live?.clear();
  }

  #print(line: string): void {
    this.#live?.clear();
    this.#stream.write(`${plainText(line)}\n`);
  }
}

export function textReport(report: Report): string {
  const { capacity, warnings } = report;
  // A search overloads the server on purpose, so its figures only mean something step by step.
  const figures = capacity
    ? [tables.stepTable(capacity.steps)]
    : [tables.timingTable(report), tables.botTable(report), tables.serverTable(report)];
  const all = [
    ...(report.peakRooms > 0 || report.passed ? figures : []),
    tables.errorTable(report),
    tables.checkTable(report),
  ];
  return [
    tables.describeLoad(report),
    ...all.filter(({ rows }) => rows.length > 0).map(({ columns, rows }) => textTable(columns, rows)),
    ...warnings.map((warning) => `warning: ${plainText(warning)}`),
    ...(capacity ? [tables.describeCapacity(capacity)] : []),
    tables.verdictOf(report),
  ].join("\n\n");
}
