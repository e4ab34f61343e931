import { cpus } from "node:os";
import Table from "cli-table3";
import { Argument, Command } from "commander";
import type { Figure } from "./figure.ts";
import { PARTS } from "./parts.ts";

const command = new Command("npm run bench --")
  .description("Measures the product, the baseline and the floor side by side. Exits 1 if a target is missed.")
  .addArgument(new Argument("[parts...]", "by default, all").choices(Object.keys(PARTS)))
  .option("--json", "print JSON")
  .parse();
const isJson = command.opts().json === true;
const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`;
const parts: Record<string, (Figure & { isMet: boolean })[]> = {};

if (!isJson) console.log(machine);
for (const [name, measure] of Object.entries(PARTS)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  const figures = (await measure()).map((figure) => ({ ...figure, isMet: meetsTarget(figure) }));
  parts[name] = figures;
  if (!isJson) console.log(tableOf(name, figures));
}
if (isJson) console.log(JSON.stringify({ machine, parts }, null, 2));
process.exitCode = Object.values(parts).flat().every(meetsTarget) ? 0 : 1;

function meetsTarget({ median, atLeast, atMost }: Figure): boolean {
  return median >= (atLeast ?? median) && median <= (atMost ?? median);
}

function tableOf(part: string, figures: readonly Figure[]): string {
  const table = new Table({
    head: [part, "median", "range", "target"],
    style: { head: [], border: [], compact: true },
  });
  const show = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
  for (const figure of figures) {
    const { name, unit, median, min, max, atLeast, atMost } = figure;
    const target = [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`]
      .filter(Boolean)
      .join(", ");
    const verdict = target && `${target}: ${meetsTarget(figure) ? "met" : "MISSED"}`;
    table.push([name, `${show(median)} ${unit}`, min === max ? "" : `${show(min)} to ${show(max)}`, verdict]);
  }
  return table.toString();
}
