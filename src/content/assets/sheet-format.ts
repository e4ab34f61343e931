import { z } from "zod";
import { MAX_FRAMES, MAX_IMAGE_SIDE } from "./limits.ts";

// The JSON that Aseprite and TexturePacker export. Keys that mean nothing here are passed over.

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface ExportedFrame {
  filename: string;
  frame: Box;
  rotated: boolean;
  spriteSourceSize?: Box | undefined;
  sourceSize?: Pick<Box, "w" | "h"> | undefined;
  pivot?: Pick<Box, "x" | "y"> | undefined;
  /** What the PixiJS and Phaser formats call the pivot. */
  anchor?: Pick<Box, "x" | "y"> | undefined;
  duration?: number | undefined;
}

export interface Tag {
  name: string;
  from: number;
  to: number;
  direction: string;
}

export interface ExportedSheet {
  /** One for each image. */
  textures: { image?: string | undefined; frames: ExportedFrame[] }[];
  /** Frames' names. */
  animations: Record<string, string[]>;
  tags: Tag[];
}

/** Someone may have put a comment above it. */
const FIRST_KEY = /^\s*(?:\/\/.*\n\s*)?\{\s*"(?:frames|textures|animations|meta)"\s*:/;

const pixels = z.number().min(0).max(MAX_IMAGE_SIDE);
const point = z.object({ x: z.number(), y: z.number() });
const size = z.object({ w: pixels, h: pixels });
const frame = z.object({
  filename: z.string().default(""),
  frame: size.extend({ x: pixels, y: pixels }),
  rotated: z.boolean().default(false),
  spriteSourceSize: size.extend(point.shape).optional(),
  sourceSize: size.optional(),
  pivot: point.optional(),
  anchor: point.optional(),
  duration: z.number().min(0).optional(),
});
const frames = z.preprocess(
  (hash) =>
    typeof hash === "object" && hash !== null && !Array.isArray(hash)
      ? Object.entries(hash).map(([filename, rest]) => ({ ...rest, filename }))
      : hash,
  z.array(frame).min(1).max(MAX_FRAMES),
);
const tag = z.object({ name: z.string(), from: z.int().min(0), to: z.int().min(0), direction: z.string().default("") });

export const exportedSheet: z.ZodType<ExportedSheet> = z
  .object({
    frames: frames.optional(),
    textures: z
      .array(z.object({ image: z.string(), frames }))
      .min(1)
      .max(64)
      .optional(),
    animations: z.record(z.string(), z.array(z.string()).min(1).max(MAX_FRAMES)).default({}),
    meta: z.object({ image: z.string().optional(), frameTags: z.array(tag).max(1000).default([]) }).prefault({}),
  })
  .refine(({ frames, textures }) => frames ?? textures, { error: "It has no `frames`." })
  .transform(({ frames = [], textures, animations, meta }) => ({
    textures: textures ?? [{ image: meta.image, frames }],
    animations,
    tags: meta.frameTags,
  }));

/** Whether a `.json` file is a sheet, and so no content, even if it has been damaged since. */
export function isSheetJson(text: string): boolean {
  return FIRST_KEY.test(text) && /"frames"\s*:/.test(text);
}
