import type { Manifest } from "../../../src/assets/index.ts";
import { type Content, type ContentError, formatProblem, loadContent } from "../../../src/content/index.ts";
import { tinyData } from "../../check/packs.ts";
import { type Files, tempPack } from "../files/temp-pack.ts";

/** A tone in 8-bit mono, at 8,000 samples a second. */
export function wav(samples = 800) {
  const header = Buffer.from(
    "RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....",
    "latin1",
  );
  header.writeUInt32LE(36 + samples, 4);
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, Buffer.alloc(samples).map((_, at) => 128 + 100 * Math.sin(at / 3))]);
}

/** Frames of 10 by 10 in a row, in the hash form. */
export function framesNamed(...names: string[]) {
  return Object.fromEntries(names.map((name, at) => [name, { frame: { x: 10 * at, y: 0, w: 10, h: 10 } }]));
}

/** A tiny game whose boss's body has these assets. */
export function bodyWith(assets: object, boss: object = {}, rest: object = {}): Files {
  return {
    "all.yaml": JSON.stringify(tinyData({ bodies: { core: { health: 120, assets } }, ...boss }, rest), null, 1),
  };
}

export function load(files: Files) {
  return loadContent({ folders: [tempPack(files)], builtIn: false });
}

export function problemsOf(files: Files | string) {
  return loadContent({ folders: [typeof files === "string" ? files : tempPack(files)], builtIn: false }).then(
    () => [],
    (error: ContentError) => error.problems.map(formatProblem),
  );
}

export function manifestOf({ assets, manifest = "" }: Content): Manifest {
  return JSON.parse(Buffer.from(assets.get(manifest) ?? []).toString());
}

export async function spriteOf(sprite: unknown, files: Files) {
  const manifest = manifestOf(await load({ ...bodyWith({ sprite }), ...files }));
  const found = manifest.definitions["enemy:dummy.core"]?.sprite;
  return { ...found, frames: manifest.sheets[found?.sheet ?? -1] };
}
