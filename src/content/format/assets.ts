import { z } from "zod";
import { type Assets, BODY_ANIMATIONS, LAYERS, type Sound, type Sprite, TURNS } from "../../assets/index.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { folded } from "../assets/animations.ts";
import type { Sheet } from "../assets/sheet.ts";
import { quote, suggest } from "../suggest.ts";
import { basicParams as p } from "./basic-params.ts";
import { describeWrongType } from "./complaints.ts";
import type { Linker } from "./linker.ts";

// Without a library, as when a replay is verified, no file is read, and a sprite or a sound parses to nothing.

const STAGE_KEYS = ["music", "sound", "backdrop"] as const;
/** What each kind of definition can have. */
const ASSET_KEYS = {
  body: ["sprite", "icon", "sound", "hurtSound", "dieSound"],
  bullet: ["sprite", "impact", "sound", "impactSound"],
  weapon: ["icon", "animation"],
  ability: ["icon", "animation", "sound", "sprite", "impact", "impactSound"],
  status: ["icon", "sprite", "animation", "sound"],
  cue: ["sprite", "sound"],
  phase: ["music", "sound"],
  level: STAGE_KEYS,
  fight: [...STAGE_KEYS, "icon"],
} as const satisfies Record<string, readonly (keyof Assets)[]>;

export const colour: Param<string> = z
  .string({ error: 'Write a colour in quotes, as in "#ff8800". Without them, # starts a comment.' })
  .regex(/^#(?:[\da-f]{3}){1,2}$/i, { error: ({ input }) => `${quote(input)} is not a colour such as "#ff8800".` });

const fileName = z.string({ error: ({ input }) => describeWrongType(input, "the name of a file") }).min(1);
/** An artist may well call a frame `1`. */
const animationName = z.union([z.string(), z.int().transform(String)], {
  error: ({ input }) => describeWrongType(input, "the name of an animation"),
});

export function assetsSchema(linker: Linker, kind: keyof typeof ASSET_KEYS): Param<Assets | undefined> {
  const build = (): Param<Assets> => {
    const [sprite, sound] = [spriteSchema(linker), soundSchema(linker)];
    const all = {
      ...{ sprite, impact: sprite, icon: sprite, backdrop: sprite, animation: animationName.transform(folded) },
      ...{ music: sound, sound, impactSound: sound, hurtSound: sound, dieSound: sound },
    };
    return z.strictObject(Object.fromEntries(ASSET_KEYS[kind].map((key) => [key, all[key].optional()])));
  };
  return linker
    .shared(`${kind}Assets`, () => linker.onDemand(build))
    .nullish()
    .transform((assets) => assets ?? undefined)
    .optional()
    .describe("Its art and sound.");
}

export function spriteSchema(linker: Linker): Param<Sprite | undefined> {
  const share = p.number(0.5, { min: -10, max: 10 });
  const long = z.strictObject({
    file: fileName.describe("An image, or a sheet's JSON from Aseprite or TexturePacker."),
    animation: animationName.optional().describe("Only this one of the sheet's animations or frames."),
    animations: z
      .record(z.string(), animationName)
      .prefault({})
      .describe("The sheet's own names, as in { move: walk }."),
    scale: z
      .union([z.number().min(0.001).max(1000), z.enum(["fit"])], { error: "This must be a number above 0, or `fit`." })
      .optional()
      .describe("Units to a pixel. With `fit`, it is as large as what it stands for."),
    anchor: z.strictObject({ x: share, y: share }).optional().describe("The spot that is put on the body, as shares."),
    turn: p.choice(TURNS).optional().describe("How it follows its facing. Draw it facing east."),
    layer: p.choice(LAYERS).optional().describe("Of a body: under all others, or over them."),
    fps: p.number(undefined, { min: 0.1, max: 120 }).optional(),
    glow: colour.optional().describe("The colour of a light round it."),
    repeat: p.number(undefined, { min: 8, max: 2000 }).optional().describe("Copies this far apart fill an area."),
  });
  const link = (written: z.output<typeof long>, context: z.RefinementCtx): Sprite | undefined => {
    const { file, animation, animations: renamed, scale = linker.spriteScale, ...rest } = written;
    const sheet = linker.assets?.sheet(file, linker.originOf().file);
    if (typeof sheet === "string") context.addIssue({ code: "custom", message: sheet });
    if (typeof sheet !== "object") return undefined;
    const find = (name: string, ...path: string[]): number[] => {
      const frames = sheet.animations.get(folded(name)) ?? sheet.frameNames.get(folded(name));
      if (!frames) context.addIssue({ code: "custom", path, message: describeUnknown(name, file, sheet) });
      return frames ?? [];
    };
    const animations = new Map(animation === undefined ? sheet.animations : [["idle", find(animation, "animation")]]);
    for (const [ours, theirs] of Object.entries(renamed))
      animations.set(folded(ours), find(theirs, "animations", ours));
    const excess = linker.assets?.countFrames([...animations.values()].reduce((sum, { length }) => sum + length, 0));
    if (excess) context.addIssue({ code: "custom", message: excess });
    if (!animations.has("idle") && animations.size > 1) linker.warn(describeNoIdle(file, [...animations.keys()]));
    const idle = animations.get("idle") ?? [...animations.values()][0] ?? [0];
    return {
      ...{ ...rest, sheet: sheet.index, scale: scale === "fit" ? undefined : scale },
      animations: { ...Object.fromEntries(animations), idle },
    };
  };
  const short = fileName.transform((file, context) => link({ file, animations: {} }, context));
  return linker.shared("sprite", () => linker.shortOrLong(short, long.transform(link)));
}

function describeNoIdle(file: string, [first]: readonly string[]): string {
  const fix = `Name one with \`animation\` or, for a body, with \`animations: { idle: ${first}, move: ... }\`.`;
  return `${quote(file)} has no animation "idle", so it plays its first. ${fix}`;
}

function describeUnknown(name: string, file: string, { animations }: Sheet): string {
  const unknown = `${quote(file)} has no animation ${quote(name)}.`;
  if (animations.size === 0) return `${unknown} It is a single picture: name its sheet's JSON instead.`;
  const tagged = BODY_ANIMATIONS.some((ours) => animations.has(ours)) || animations.size > 1;
  return `${unknown} ${suggest(name, animations.keys())}${tagged ? "" : " In Aseprite, export with Tags ticked."}`;
}

export function soundSchema(linker: Linker): Param<Sound | undefined> {
  const file = fileName.transform((written, context) => {
    const sound = linker.assets?.sound(written, linker.originOf().file);
    if (typeof sound === "string") context.addIssue({ code: "custom", message: sound });
    return typeof sound === "object" ? [sound.name] : [];
  });
  const long = z.strictObject({
    file: linker.oneOrMore(file).describe("A sound's file, or a list to pick from each time."),
    volume: p.number(1, { min: 0, max: 2 }),
    vary: p.number(0, { min: 0, max: 0.5 }).describe("How far its pitch may stray each time, as a share."),
  });
  const link = ({ file, ...rest }: z.output<typeof long>): Sound | undefined =>
    linker.assets && { files: file.flat(), ...rest };
  const short = linker.oneOrMore(file).transform((file) => link({ file, volume: 1, vary: 0 }));
  return linker.shared("sound", () => linker.shortOrLong(short, long.transform(link)));
}
