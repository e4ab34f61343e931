import { z } from "zod";
import type { GameMap } from "../../map/index.ts";
import {
  MAX_COORDINATE,
  MAX_DOORS,
  MAX_MAP_UNITS,
  MAX_NAME_LENGTH,
  MAX_PLACE_POINTS,
  MAX_PLACES,
  MAX_THICKNESS,
  MAX_WALL_SEGMENTS,
  theLimit,
} from "./limits.ts";
import { passedWallLimit } from "./wall-limits.ts";

const name = z.string().min(1).max(MAX_NAME_LENGTH);
const halfSide = z
  .int()
  .min(1)
  .max(MAX_MAP_UNITS / 2);
const points = z
  .array(z.int().min(-MAX_COORDINATE).max(MAX_COORDINATE))
  .refine(({ length }) => length % 2 === 0, "Each x needs a y.");

const outline = z
  .strictObject({
    points,
    radius: z
      .int()
      .min(0)
      .max(MAX_THICKNESS / 2),
    filled: z.boolean(),
    low: z.boolean(),
    door: z.int().min(0).optional(),
  })
  .refine(({ points, filled }) => points.length >= (filled ? 6 : 4), "The outline has too few points.");

const place = z
  .strictObject({ name, kind: z.enum(["point", "path", "region"]), points })
  .refine(
    ({ kind, points: { length } }) => (kind === "point" ? length === 2 : length >= (kind === "path" ? 4 : 6)),
    "The place has the wrong number of points for its kind.",
  );

/** A map within the limits that reading one from Tiled keeps to, for those that come from elsewhere, as in a replay. */
export const gameMapSchema: z.ZodType<GameMap> = z
  .strictObject({
    id: z.string().min(1).max(4096),
    halfWidth: halfSide,
    halfHeight: halfSide,
    outlines: z.array(outline).max(MAX_WALL_SEGMENTS),
    doors: z.array(z.strictObject({ name, open: z.boolean() })).max(MAX_DOORS),
    places: z.array(place).max(MAX_PLACES),
    art: z
      .string()
      .regex(/^[\da-f]{16}\.json$/)
      .optional(),
  })
  .superRefine(({ outlines }, context) => {
    const passed = passedWallLimit(outlines);
    if (passed) context.addIssue(passed);
  })
  .refine(
    ({ places }) => places.reduce((total, { points }) => total + points.length / 2, 0) <= MAX_PLACE_POINTS,
    `The map passes ${theLimit(MAX_PLACE_POINTS, "points in paths and regions")}.`,
  )
  .refine(
    ({ outlines, doors }) => outlines.every(({ door }) => door === undefined || door < doors.length),
    "An outline is part of a door that the map does not have.",
  );
