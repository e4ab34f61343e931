import type { Frame } from "../../assets/index.ts";
import { IMAGE_FILE, SOUND_FILE } from "../files/file-names.ts";
import { type FileKind, type FoundFile, findFile, type PackChain } from "../files/find-file.ts";
import { type AssetFile, readSound } from "./files.ts";
import { MAX_TOTAL_ASSET_BYTES, MAX_TOTAL_FRAMES } from "./limits.ts";
import { readSheet, type Sheet } from "./sheet.ts";

const SPRITE: FileKind = {
  noun: "sprite",
  folder: "art",
  includes: (file) => IMAGE_FILE.test(file) || /\.json$/i.test(file),
};
const SOUND: FileKind = { noun: "sound", folder: "sounds", includes: (file) => SOUND_FILE.test(file) };
const TOO_MUCH =
  `With this file, the sprites and sounds pass the limit of ${MAX_TOTAL_ASSET_BYTES / 1024 / 1024} MB together. ` +
  "Compress them.";
const TOO_MANY_FRAMES =
  `With this, the sheets and sprites pass the limit of ${MAX_TOTAL_FRAMES.toLocaleString("en-US")} frames together. ` +
  "Give a sprite only the `animation` that it needs.";

/** Reads the sprites and sounds that content names, each once. A method that fails returns why. */
export class AssetLibrary {
  /** By their names as assets. */
  readonly files = new Map<string, Uint8Array>();
  readonly sheets: Frame[][] = [];
  readonly #packsOf: ReadonlyMap<string, PackChain>;
  readonly #sheets = new Map<string, (Sheet & { index: number }) | string>();
  readonly #sounds = new Map<string, AssetFile | string>();
  #bytes = 0;
  #frames = 0;

  /** `packsOf` has the packs that each content file can name files in. */
  constructor(packsOf: ReadonlyMap<string, PackChain>) {
    this.#packsOf = packsOf;
  }

  sheet(written: string, contentFile: string): (Sheet & { index: number }) | string {
    return this.#read(SPRITE, written, contentFile, this.#sheets, (found) => {
      const sheet = readSheet(found);
      if (typeof sheet === "string") return sheet;
      return (
        this.countFrames(sheet.frames.length) ??
        this.#keep(sheet.images) ?? { ...sheet, index: this.sheets.push(sheet.frames) - 1 }
      );
    });
  }

  sound(written: string, contentFile: string): AssetFile | string {
    return this.#read(SOUND, written, contentFile, this.#sounds, (found) => {
      const sound = readSound(found);
      return typeof sound === "string" ? sound : (this.#keep([sound]) ?? sound);
    });
  }

  /** Call it for each sprite too, since its animations are listed with it. */
  countFrames(count: number): string | undefined {
    this.#frames += count;
    return this.#frames > MAX_TOTAL_FRAMES ? TOO_MANY_FRAMES : undefined;
  }

  #read<T>(
    kind: FileKind,
    written: string,
    contentFile: string,
    known: Map<string, T | string>,
    read: (found: FoundFile) => T | string,
  ): T | string {
    const packs = this.#packsOf.get(contentFile);
    const found = packs ? findFile(kind, written, contentFile, packs) : "Only a pack's files can name an asset.";
    if (typeof found === "string") return found;
    if (!known.has(found.file)) known.set(found.file, read(found));
    return known.get(found.file) as T | string;
  }

  #keep(assets: readonly AssetFile[]): string | undefined {
    for (const { name, bytes } of assets.filter(({ name }) => !this.files.has(name))) {
      this.#bytes += bytes.length;
      if (this.#bytes > MAX_TOTAL_ASSET_BYTES) return TOO_MUCH;
      this.files.set(name, bytes);
    }
    return undefined;
  }
}
