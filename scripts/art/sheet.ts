import path from "node:path";
import { Picture, writeInDungeon } from "./picture.ts";

export interface Animation {
  frames: readonly Picture[];
  /** For every frame, or for each. */
  durationMs: number | readonly number[];
}

const MAX_WIDTH = 1024;
/** Keeps a frame's neighbours from bleeding into it. */
const PADDING = 1;

/** Writes `NAME.png` and `NAME.json` as Aseprite exports them, with a tag for each animation. */
export function saveSheet(name: string, animations: Readonly<Record<string, Animation>>): Picture {
  const [cells, frameTags] = [[] as { picture: Picture; x: number; y: number; duration: number }[], [] as object[]];
  let [x, y, bottom] = [0, 0, 0];
  for (const [tag, { frames, durationMs }] of Object.entries(animations)) {
    frameTags.push({ name: tag, from: cells.length, to: cells.length + frames.length - 1, direction: "forward" });
    for (const [index, picture] of frames.entries()) {
      if (x + picture.width > MAX_WIDTH) [x, y] = [0, bottom + PADDING];
      cells.push({ picture, x, y, duration: typeof durationMs === "number" ? durationMs : (durationMs[index] ?? 100) });
      x += picture.width + PADDING;
      bottom = Math.max(bottom, y + picture.height);
    }
  }
  const sheet = new Picture(Math.max(...cells.map((cell) => cell.x + cell.picture.width)), bottom);
  for (const cell of cells) sheet.put(cell.picture, cell.x, cell.y);
  sheet.save(`${name}.png`);

  const base = path.basename(name);
  const frames = cells.map(({ picture: { width: w, height: h }, x, y, duration }, index) =>
    JSON.stringify({ filename: `${base} ${index}`, frame: { x, y, w, h }, duration }),
  );
  const meta = { image: `${base}.png`, size: { w: sheet.width, h: sheet.height }, frameTags };
  const json = `{ "frames": [\n  ${frames.join(",\n  ")}\n ],\n "meta": ${JSON.stringify(meta, null, 2)}\n}\n`;
  writeInDungeon(`${name}.json`, json);
  return sheet;
}
