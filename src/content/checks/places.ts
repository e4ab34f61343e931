import { boxOf, type GameMap, isInMap, middleOf, segmentsOf, winding } from "../../map/index.ts";
import type { Point } from "../../motion/index.ts";
import { BOSS, isFree, placesOf, START } from "../../sim/maps/places.ts";
import type { MapSource } from "../document.ts";
import type { EntryParser } from "../parser.ts";
import type { Problem } from "../problem.ts";
import { quote } from "../suggest.ts";

/** Every client is sent all of them as it joins. */
const MAX_WALLS_IN_ALL = 100_000;

/** Points in walls: a mistake where something is put there, and probably one elsewhere. */
export function checkPlaces(parser: EntryParser, sources: readonly MapSource[], problems: Problem[]): void {
  const { warnings } = parser.vocabulary.linker;
  const references = parser.entries.flatMap((entry) => parser.referencesOf(entry));
  let walls = 0;
  for (const { file, map } of sources) {
    const used = references.filter(({ kind, map: id = map.id }) => kind === "spawn place" && id === map.id);
    const isUsed = (name: string): boolean => [START, BOSS].includes(name) || used.some(({ id }) => id === name);
    for (const [name, { kind, points }] of placesOf(map).named) {
      const stuck = kind === "door" ? undefined : points.find((point) => !isFree(map, point, 1));
      if (!stuck || (kind !== "point" && !isUsed(name))) continue;
      const what = points.length > 1 && kind === "point" ? "One of the points" : `The ${kind}`;
      const message = `${what} ${quote(name)} is ${whereIs(map, stuck)}. Move it onto the floor.`;
      (isUsed(name) ? problems : warnings).push({ file, message });
    }
    warnings.push(...slipsIn(map).map((message) => ({ file, message })));
    walls += segmentsOf(map).length;
    if (walls <= MAX_WALLS_IN_ALL) continue;
    const message = "With this one, the maps pass the limit of 100,000 wall segments in all. Serve fewer at once.";
    problems.push({ file, message });
    return;
  }
}

/** What was probably meant to do something, and does not. */
function slipsIn(map: GameMap): string[] {
  const { named } = placesOf(map);
  const miscased = [...named.keys()].filter(
    (name) => [START, BOSS].includes(name.toLowerCase()) && !named.has(name.toLowerCase()),
  );
  const walledUp = map.doors.filter((_, door) =>
    map.outlines.every((outline) => {
      if (outline.door !== door) return true;
      const middle = middleOf(boxOf(outline.points));
      const isOnDoor = outline.filled ? winding(outline.points, middle) !== 0 : outline.points.length === 4;
      return isOnDoor && !isFree(map, middle, 1);
    }),
  );
  return [
    ...miscased.map((name) => `The place ${quote(name)} means nothing by itself. Name it "${name.toLowerCase()}".`),
    ...walledUp.map(({ name }) => `The door ${quote(name)} opens onto a wall or a pit. Erase what is under it.`),
  ];
}

function whereIs(map: GameMap, point: Point): string {
  if (!isInMap(map, point)) return "outside the map";
  if (isFree(map, point, 1, true)) return "in a pit or another low wall";
  return "inside a wall (a shape that is only a room's outline needs the property `hollow`)";
}
