import { OUTLINE } from "../palette.ts";
import { Picture } from "../picture.ts";
import { type Animation, saveSheet } from "../sheet.ts";
import type { Cel } from "./cel.ts";

export interface Clip {
  cels: readonly Cel[];
  durationMs: Animation["durationMs"];
}

export interface Body {
  /** Of a frame, whose middle is every cel's pivot. */
  size: number;
  /** How far below the middle the floor is. */
  ground: number;
  shadowRadius: number;
  clips: Readonly<Record<string, Clip>>;
}

export function clip<Pose>(
  draw: (pose: Pose) => Cel,
  durationMs: Clip["durationMs"],
  poses: readonly NoInfer<Pose>[],
): Clip {
  return { cels: poses.map((pose) => draw(pose)), durationMs };
}

export function saveBody(name: string, body: Body): void {
  const animations = Object.entries(body.clips).map(([tag, { cels, durationMs }]): [string, Animation] => [
    tag,
    { frames: cels.map((cel, index) => frame(body, cel, `${name} ${tag} ${index}`)), durationMs },
  ]);
  saveSheet(name, Object.fromEntries(animations));
}

function frame({ size, ground, shadowRadius }: Body, cel: Cel, label: string): Picture {
  const [picture, middle] = [new Picture(size, size), size / 2];
  for (const radius of [shadowRadius + 0.4, shadowRadius * 0.75])
    picture.oval(middle - 0.5, middle + ground, radius, radius * 0.36, OUTLINE, 0.28);
  const spill = cel.pixels.find(([x, y]) => Math.min(x, y) < -middle || Math.max(x, y) >= middle);
  if (spill) console.warn(`${label} is cut off at ${spill[0]}, ${spill[1]}`);
  for (const [x, y, colour] of cel.pixels) picture.dot(middle + x, middle + y, colour);
  return picture;
}
