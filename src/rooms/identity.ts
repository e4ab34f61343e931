import { z } from "zod";
import { MAX_NAME_LENGTH } from "../schema/index.ts";
import type { Loadout } from "../sim/ships/loadout.ts";

export type { Loadout };

/** Who a player is, as the studio's backend vouches. */
export interface Identity {
  /** Their id in the studio's accounts, of 1 to 128 characters. A user holds one seat at a time. */
  userId: string;
  /** Up to 24 characters. It overrides the name that the client asks for. */
  name?: string | undefined;
  /** The id of the ship that they must fly. */
  ship?: string | undefined;
  /** Changes to that ship, or to the one that they pick. */
  loadout?: Loadout | undefined;
  /** The only room that they may join. */
  room?: string | undefined;
}

export const idSchema: z.ZodString = z.string().min(1).max(128);

/** Line breaks and direction overrides would let a name pass for something else in a log or a list. */
const MISLEADING_CHARACTERS = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

export const nameSchema: z.ZodType<string> = z
  .string()
  .trim()
  .refine((name) => [...name].length <= MAX_NAME_LENGTH, { error: `must be at most ${MAX_NAME_LENGTH} characters` })
  .refine((name) => !MISLEADING_CHARACTERS.test(name), { error: "must not contain control characters" });

const factor = (max: number): z.ZodOptional<z.ZodNumber> => z.number().min(0.1).max(max).optional();

export const identitySchema: z.ZodType<Identity> = z.object({
  userId: idSchema,
  name: nameSchema.optional(),
  ship: idSchema.optional(),
  room: idSchema.optional(),
  loadout: z
    .strictObject({
      weapon: idSchema.optional(),
      abilities: z.array(idSchema).max(2).optional(),
      modifiers: z
        .strictObject({ hull: factor(100), shield: factor(100), speed: factor(2), damage: factor(100) })
        .optional(),
    })
    .optional(),
});
