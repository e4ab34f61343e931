import { z } from "zod";
import type { Described } from "../../sim/definitions/combat.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { assetsSchema } from "./assets.ts";
import { described, type Written } from "./basic-params.ts";
import type { Linker } from "./linker.ts";

export function cueSchema(linker: Linker): Param<Written<Described>> {
  return z.strictObject({ ...described, assets: assetsSchema(linker, "cue") });
}
