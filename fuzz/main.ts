import { randomBytes } from "node:crypto";
import { inspect } from "node:util";
import { Command } from "commander";
import { wholeNumber } from "../chaos/flags.ts";
import { planCase } from "./cases/case.ts";
import { describeRound, reportOn } from "./report.ts";
import { loadFuzzContent } from "./surface.ts";
import { Trial } from "./trial.ts";
import { judge, type Observations } from "./verdict.ts";

const [FULL_COUNT, SHORT_COUNT] = [1_000_000, 6000];

interface Flags {
  seed: string;
  count?: number;
  short?: boolean;
  guests?: boolean;
  atOnce: number;
  case?: number[];
  print?: number;
}

const caseNumber = wholeNumber(0, 1e9);
const flags = new Command("npm run fuzz --")
  .description("Starts a server, and sends it good and bad frames and requests beside a fight. Exits 1 if it suffers.")
  .option("--seed <text>", "the same seed plans the same cases", randomBytes(4).toString("hex"))
  .option("--count <count>", `how many the server must read (default: ${FULL_COUNT})`, wholeNumber(1, 5_000_000))
  .option("--short", `${SHORT_COUNT} by default, and neither pace nor memory is judged`)
  .option("--guests", "a server without tickets")
  .option("--at-once <cases>", "how many are sent side by side", wholeNumber(1, 64), 10)
  .option("--case <numbers>", "send only these again, as in 7,12", (text) => text.split(",").map(caseNumber))
  .option("--print <number>", "show that case, and send nothing", caseNumber)
  .parse()
  .opts<Flags>();

if (flags.print === undefined) process.exitCode = (await fuzz(flags)) ? 0 : 1;
else await print(flags.seed, flags.print);
// The bystanders would go on reconnecting.
process.stdout.write("", () => process.exit());

async function fuzz({ seed, short, guests, atOnce, case: only, ...given }: Flags): Promise<boolean> {
  const { count = short ? SHORT_COUNT : FULL_COUNT } = given;
  const elapsed = (): string => `${(performance.now() / 1000).toFixed(1)} s`;
  const onRound = ({ rounds }: Observations): void => {
    for (const round of rounds.slice(-1)) console.log(`${elapsed().padStart(8)}  ${describeRound(round)}`);
  };
  console.log(`Seed ${seed}`);
  const isMeasured = !short && !only;
  const trial = new Trial({ seed, count, atOnce, only, isMeasured, hasTickets: !guests, onRound });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => trial.stop("It was interrupted."));
  const seen = await trial.run();
  const findings = judge(seen);
  const isSound = Object.values(findings).flat().length === 0;
  console.log(`${reportOn(seen, findings)}\n${isSound ? "Passed" : "FAILED"} in ${elapsed()}, with seed ${seed}.`);
  return isSound;
}

async function print(seed: string, number: number): Promise<void> {
  const { steps, ...rest } = planCase(await loadFuzzContent(), seed, number);
  const show = (value: unknown): string =>
    inspect(value, { depth: 9, breakLength: Number.POSITIVE_INFINITY, compact: true });
  console.log([show(rest), ...steps.map((step, index) => `${index} ${show(step)}`)].join("\n"));
}
