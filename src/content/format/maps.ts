import { z } from "zod";
import type { GameMap } from "../../map/index.ts";
import type { MapPlan } from "../../sim/definitions/encounter.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import { quote, suggest } from "../suggest.ts";
import { basicParams as p } from "./basic-params.ts";
import { ALREADY_REPORTED, describeWrongType, parseField } from "./complaints.ts";
import { isFields } from "./fields.ts";
import type { Linker } from "./linker.ts";

export function mapSchema(linker: Linker): Param<GameMap> {
  return z
    .string({ error: ({ input }) => describeWrongType(input, "the name of a Tiled map's file") })
    .describe("A Tiled map: beside this file, in the pack's folder, or in its `maps` folder.")
    .transform((id, context) => {
      const map = linker.maps.byId.get(id);
      linker.need("a map");
      if (map) return map;
      const unknown = `Unknown map ${quote(id)}. ${suggest(id, linker.maps.byId.keys())}`;
      context.issues.push({ code: "custom", input: id, message: linker.hasEveryFile ? unknown : ALREADY_REPORTED });
      return z.NEVER;
    });
}

export function startSchema(linker: Linker): Param<string | undefined> {
  return linker.reference("spawn place").optional().describe("Where the party starts. By default, the map's `start`.");
}

export function mapArenaSchema(linker: Linker): Param<MapPlan> {
  return z.strictObject({
    map: mapSchema(linker),
    start: startSchema(linker),
    doors: p
      .list(linker.reference("door"))
      .optional()
      .describe("Those that seal for the fight. By default, all that lead out of the boss's room."),
  });
}

/** For a level: the names in it are those of its own map, if it has one. */
export function inOwnMap<T>(linker: Linker, schema: Param<T>): Param<T> {
  return linker.custom(
    () => schema,
    (written) => {
      linker.maps.current = isFields(written) && typeof written.map === "string" ? written.map : undefined;
      const parsed = parseField(schema, written);
      linker.maps.current = undefined;
      return parsed;
    },
  );
}
