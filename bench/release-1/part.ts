import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildCommit } from "../../scripts/build-commit.ts";
import { PACKAGE_FOLDER } from "../../src/content/package-folder.ts";
import { spreadOf } from "../../src/statistics.ts";
import { measureAgainst } from "../fight/measure.ts";
import { type Contender, REFERENCE, type Size, TEN_TIMES } from "../fight/workload.ts";
import type { Figure } from "../figure.ts";
import { ratioOf } from "../figure.ts";
import { type CoreReading, measurePlayersPerCore, ROOMS } from "./players.ts";

const COMMIT = "26c4026d45aaa310590c04765903936d8bc76868";
const NO_RATE_LIMITS = ["--joins-per-minute", "100000", "--rooms-per-minute", "100000"];
const PLAYER_ROUNDS = 3;

/** Builds release 1 from its commit, and has it take turns with the working copy. */
export async function measureAgainstRelease1(): Promise<Figure[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), "bossroom-bench-"));
  try {
    const folder = path.join(scratch, "release-1");
    await buildCommit(PACKAGE_FOLDER, COMMIT, folder, "tsconfig.build.json", "bench");
    return [...(await tickFigures(folder)), ...(await playerFigures(folder))];
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function tickFigures(folder: string): Promise<Figure[]> {
  const urlOf = (file: string): string => pathToFileURL(path.join(folder, file)).href;
  const { ProductFight, referenceContent } = await import(urlOf("build/bench/fight/product.js"));
  await (await import(urlOf("build/src/sim/index.js"))).loadPhysics();
  // As its own benchmark does.
  (await import(urlOf("node_modules/@colyseus/schema/build/index.mjs"))).Encoder.BUFFER_SIZE = 1024 * 1024;
  const compare = async (size: Size, rounds: number, ticksPerRound: number): Promise<Figure[]> => {
    const released: Contender = new ProductFight(referenceContent(), size, "bench");
    const { product, rival } = await measureAgainst(released, size, rounds, ticksPerRound);
    const [now, then] = [product.microsecondsPerTick, rival.microsecondsPerTick];
    return [
      { name: `Tick, ${size.name}, product`, unit: "µs", ...spreadOf(now) },
      { name: `Tick, ${size.name}, release 1`, unit: "µs", ...spreadOf(then) },
      { name: `Tick, ${size.name}, release 1 / product`, unit: "x", ...ratioOf(then, now), atLeast: 1 },
    ];
  };
  return [...(await compare(REFERENCE, 301, 300)), ...(await compare(TEN_TIMES, 61, 90))];
}

async function playerFigures(folder: string): Promise<Figure[]> {
  const ownMain = fileURLToPath(new URL("../../src/cli/main.js", import.meta.url));
  const contestants = [
    { main: ownMain, flags: [...NO_RATE_LIMITS, "--max-load", "0"] },
    { main: path.join(folder, "dist/src/cli/main.js"), flags: NO_RATE_LIMITS },
  ];
  const [product = [], released = []] = await measurePlayersPerCore(contestants, PLAYER_ROUNDS);
  const readings = { product, "release 1": released };
  const players = (all: CoreReading[]): number[] => all.map(({ playersPerCore }) => playersPerCore);
  return [
    ...Object.entries(readings).flatMap(([name, all]): Figure[] => [
      { name: `Players a core, from ${ROOMS} rooms, ${name}`, unit: "", ...spreadOf(players(all)) },
      { name: `Steps, ${name}`, unit: "/s", ...spreadOf(all.map(({ stepsPerSecond }) => stepsPerSecond)), atLeast: 29 },
    ]),
    {
      name: "Players a core, product / release 1",
      unit: "x",
      ...ratioOf(players(product), players(released)),
      atLeast: 2,
    },
  ];
}
