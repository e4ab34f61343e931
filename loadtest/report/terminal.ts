import { formatNumber, plainText, StatusLines, textTable } from "../../src/report/index.ts";
import { ratio } from "../../src/statistics.ts";
import type { Remark } from "../bots/stats.ts";
import type { Fault } from "../errors.ts";
import type { Sample } from "../metrics/sampler.ts";
import type { Listener } from "../run.ts";
import type { CapacityStep } from "../schedules/capacity.ts";
import type { Report } from "./report.ts";
import * as tables from "./tables.ts";

const PLAIN_LINE_SECONDS = 10;

/** On a terminal, one status that redraws itself under the fight's story. In a pipe, a plain line now and then. */
export class Progress implements Listener {
  readonly #stream: NodeJS.WritableStream;
  readonly #live: StatusLines | undefined;
  readonly #tellsFights: boolean;
  #errors = 0;
  #plainSecond = 0;

  constructor(stream: NodeJS.WritableStream & { isTTY?: boolean }, tellsFights: boolean) {
    this.#stream = stream;
    this.#tellsFights = tellsFights;
    this.#live = stream.isTTY ? new StatusLines(stream) : undefined;
  }

  sample({ second, rooms, bots, timings, counts, errors, server, generator }: Sample): void {
    this.#errors += errors;
    const load = [
      `${Math.round(second)} s: ${tables.counted(rooms, "room")}`,
      tables.counted(bots, "bot"),
      `ack p99 ${formatNumber(timings.ackMs?.p99, "ms")}`,
      `${formatNumber(ratio(counts.bytesReceived, counts.botSeconds), "B/s")} a client`,
      tables.counted(this.#errors, "error"),
    ].join(", ");
    const strain = [
      `server ${tables.formatSteps(server?.stepsPerSecond)} steps/s`,
      `loop delay p99 ${formatNumber(server?.loopDelayP99Ms, "ms")}`,
      `generator ${tables.percent(generator.busyShare)} busy`,
    ].join(", ");
    if (this.#live) this.#live.show(`\n${load}\n${strain}`);
    else if (second >= this.#plainSecond + PLAIN_LINE_SECONDS) {
      this.#plainSecond = Math.floor(second);
      this.#print(`${load}, ${strain}`);
    }
  }

  remark({ room, second, text }: Remark): void {
    const clock = `${Math.floor(second / 60)}:${String(Math.floor(second % 60)).padStart(2, "0")}`;
    if (this.#tellsFights) this.#print(`room ${room}  ${clock}  ${text}`);
  }

  fault({ message }: Fault): void {
    this.#print(`error: ${message}`);
  }

  step({ rooms, failure }: CapacityStep): void {
    this.#print(`${tables.counted(rooms, "room")}: ${failure ?? "passed"}`);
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
    ? [tables.stepListing(capacity.steps)]
    : [tables.timingListing(report), tables.botListing(report), tables.serverListing(report)];
  const listings = [
    ...(report.peakRooms > 0 || report.passed ? figures : []),
    tables.errorListing(report),
    tables.checkListing(report),
  ];
  return [
    tables.describePlan(report),
    ...listings.filter(({ rows }) => rows.length > 0).map(({ columns, rows }) => textTable(columns, rows)),
    ...warnings.map((warning) => `warning: ${plainText(warning)}`),
    ...(capacity ? [tables.describeCapacity(capacity)] : []),
    tables.verdictOf(report),
  ].join("\n\n");
}
