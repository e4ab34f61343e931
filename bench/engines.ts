import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { FedClient } from "../scripts/conformance/fed-client.ts";
import { buildTestProgram, runEngine } from "../scripts/engines.ts";
import type { CommandLine } from "../scripts/programs.ts";
import { type Recording, readRecording, recordingFile } from "../src/conformance/kit.ts";
import { mean, quantile, spreadOf } from "../src/statistics.ts";
import { type Figure, one, ratioOf } from "./figure.ts";

const ROUNDS = 7;
/** Before this the recording is in the lobby, or the fight is filling up. */
const FROM_MS = 2000;

/** For each frame: all that a client did since the one before, which is any patch and then the frame itself. */
interface Costs {
  frameMs: number[];
  allocatedBytes?: number[];
}

/** Each client plays the conformance kit's recording of the reference fight. None draws it. */
export async function measureEngines(): Promise<Figure[]> {
  const recording = readRecording("reference");
  const first = recording.steps.filter((step) => "frame" in step).findIndex(({ frame }) => frame >= FROM_MS);
  const rounds = await playRounds(recording);
  const each = (client: keyof typeof rounds, sum: (frameMs: number[]) => number): number[] =>
    rounds[client].map(({ frameMs }) => sum(frameMs.slice(first)));
  const timesOf = (client: keyof typeof rounds, target: Pick<Figure, "atMost">): Figure[] => [
    { name: `Frame, ${client}`, unit: "ms", ...spreadOf(each(client, mean)), ...target },
    {
      name: `Frame at p99, ${client}`,
      unit: "ms",
      ...spreadOf(each(client, (all) => quantile(all, 0.99, "nearestRank"))),
    },
  ];
  const allocated = rounds["C#"].flatMap(({ allocatedBytes = [] }) => allocatedBytes.slice(first));
  return [
    ...timesOf("JavaScript", {}),
    ...timesOf("GDScript", { atMost: 4 }),
    ...timesOf("C#", { atMost: 0.5 }),
    { name: "GDScript / JavaScript", unit: "x", ...ratioOf(each("GDScript", mean), each("JavaScript", mean)) },
    { name: "C# / JavaScript", unit: "x", ...ratioOf(each("C#", mean), each("JavaScript", mean)) },
    { name: "Allocated a frame, C#", unit: "B", ...spreadOf(allocated), atMost: 0 },
    { name: "Frames that allocate, C#", unit: "%", ...one(100 * mean(allocated.map(Math.sign))) },
  ];
}

async function playRounds(recording: Recording): Promise<Record<"JavaScript" | "GDScript" | "C#", Costs[]>> {
  const folder = await mkdtemp(path.join(tmpdir(), "bossroom-bench-"));
  try {
    const godot = await buildTestProgram("godot", path.join(folder, "godot"));
    const dotnet = await buildTestProgram("dotnet", path.join(folder, "dotnet"));
    const [JavaScript, GDScript, csharp]: [Costs[], Costs[], Costs[]] = [[], [], []];
    await playHere(recording);
    for (let round = 0; round < ROUNDS; round++) {
      JavaScript.push(await playHere(recording));
      GDScript.push(await playIn(godot));
      csharp.push(await playIn(dotnet));
    }
    return { JavaScript, GDScript, "C#": csharp };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** It plays once to warm up, and then prints the costs of a second time. */
async function playIn(program: CommandLine): Promise<Costs> {
  const { stdout } = await runEngine(...program, "bench", recordingFile("reference"));
  return JSON.parse(stdout.trim().split("\n").at(-1) ?? "");
}

async function playHere(recording: Recording): Promise<Costs> {
  const client = FedClient.of(recording);
  const frameMs: number[] = [];
  let spentMs = 0;
  for (const step of recording.steps) {
    const bytes = Uint8Array.from(Buffer.from("receive" in step ? step.receive : "", "base64"));
    const startMs = performance.now();
    // A patch is worked through before `receive` first waits.
    const done = "frame" in step ? client.frame(step.frame, step.controls) : client.receive(bytes);
    spentMs += performance.now() - startMs;
    await done;
    if ("receive" in step) continue;
    frameMs.push(spentMs);
    spentMs = 0;
  }
  client.close();
  return { frameMs };
}
