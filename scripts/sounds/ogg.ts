import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { RATE, type Sound } from "./synth/sound.ts";

/** Writes Ogg Vorbis. The same sound gives the same bytes. */
export function saveOgg(file: string, { samples }: Sound, quality: number): void {
  const input = Buffer.alloc(samples.length * 2);
  // A sample that would clip does not fit, and so throws.
  for (const [at, sample] of samples.entries()) input.writeInt16LE(Math.round(sample * 32_767), at * 2);
  mkdirSync(path.dirname(file), { recursive: true });
  const format = ["--raw", "--raw-chan=1", `--raw-rate=${RATE}`, `--quality=${quality}`, "--serial=1"];
  const { error, status, stderr } = spawnSync("oggenc", ["--quiet", ...format, `--output=${file}`, "-"], { input });
  if (error && "code" in error && error.code === "ENOENT") {
    throw new Error("oggenc is missing. Install it with `apt install vorbis-tools` or `brew install vorbis-tools`.");
  }
  if (status !== 0) throw new Error(`oggenc could not write ${file}: ${stderr}`);
}
