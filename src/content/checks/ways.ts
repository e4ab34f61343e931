import { fitNear, type GameMap, hasPath, indexMap } from "../../map/index.ts";
import type { Point } from "../../motion/index.ts";
import type { ShipKind } from "../../sim/definitions/bodies.ts";
import { type Content, isBossLevel, type Level, type Run } from "../../sim/definitions/content.ts";
import type { Boss, MapPlan } from "../../sim/definitions/encounter.ts";
import { type BossRoom, bossRoomOf, bossSpotOf, entryOf } from "../../sim/maps/boss-room.ts";
import { mapPlanFor, startsOf } from "../../sim/maps/entering.ts";
import { BOSS, isFree, placesOf, START } from "../../sim/maps/places.ts";
import type { FieldPath } from "../document.ts";
import type { Entry } from "../entries.ts";
import type { EntryParser, Parsed } from "../parser.ts";
import { quote } from "../suggest.ts";

type Definitions = Pick<Content, "bosses" | "ships" | "enemies">;

/** The party's way to a boss. */
interface Approach {
  map: GameMap;
  start: Point;
  /** How a message names the start. */
  from: string;
  /** Where the boss is, and with it each body that has a place of its own. */
  spot: Point;
  goals: readonly Point[];
  /** Smallest first. */
  ships: readonly ShipKind[];
}

/** Whether the party can get to each boss that is fought in a map, and to each region that a level waits for. */
export function checkWays(parser: EntryParser, runs: readonly Parsed<Run>[], definitions: Definitions): void {
  for (const entry of parser.entriesOf("boss")) {
    const boss = definitions.bosses.get(entry.id);
    if (boss?.arena.kind === "map") checkFight(parser, entry, ["arena", "map"], boss.arena, boss, definitions);
  }
  for (const { entry, value } of runs) {
    for (const [index, level] of value.levels.entries()) {
      const path = ["levels", index, "map"];
      if (!level.map) continue;
      if (!isBossLevel(level)) checkRegions(parser, entry, path, level, value.levels.slice(0, index), definitions);
      for (const boss of level.bosses.flatMap((id) => definitions.bosses.get(id) ?? [])) {
        const plan = mapPlanFor(level, boss) as MapPlan;
        if (plan.map !== level.map.map) {
          const message = `The boss ${quote(boss.id)} has a map of its own, ${plan.map.id}. Delete one of the two.`;
          parser.complain(entry, path, message);
        } else if (boss.arena.kind !== "map" || level.map.start)
          checkFight(parser, entry, path, plan, boss, definitions);
      }
      if (isBossLevel(level) && level.bosses.length === 0)
        checkFight(parser, entry, path, level.map, undefined, definitions);
    }
  }
}

function checkFight(
  parser: EntryParser,
  entry: Entry,
  path: FieldPath,
  plan: MapPlan,
  boss: Boss | undefined,
  { ships, enemies }: Definitions,
): void {
  const { map } = plan;
  const { named } = placesOf(map);
  const [start] = startsOf(plan) as [Point];
  const spot = (boss ? bossSpotOf(map, boss) : named.get(BOSS)?.points[0]) ?? start;
  // `checkPlaces` has said so.
  if (!isFree(map, start, 1) || !isFree(map, spot, 1)) return;
  const spots = (boss?.bodies ?? []).flatMap(({ at }) => (at.kind === "place" && named.get(at.name)?.points[0]) || []);
  const approach: Approach = {
    map,
    start,
    from: `from ${plan.start || named.has(START) ? quote(plan.start ?? START) : "the map's centre"}`,
    spot,
    goals: [spot, ...spots].filter((point) => isFree(map, point, 1)),
    ships: [...ships.values()].sort((a, b) => a.radius - b.radius),
  };
  const walledOff = findWalledOff(approach);
  if (walledOff) {
    parser.complain(entry, path, walledOff);
    return;
  }
  const room = boss && bossRoomOf(map, boss, spot, (door) => map.doors[door]?.open === true);
  for (const message of [room && findShutOff(approach, room, doorsOpenedBy(parser)), findStranded(approach)])
    if (message) parser.warn(entry, path, message);
  for (const { id, enemy } of boss?.bodies ?? []) {
    const radius = enemies.get(enemy)?.radius ?? 1;
    if (room?.inside.nearest(spot, radius)) continue;
    const message = `The body ${quote(id)} is ${2 * radius} units wide, and fits nowhere in its room of ${map.id}.`;
    parser.warn(entry, path, `${message} Make the room larger, or give the map a \`scale\`.`);
  }
}

function findWalledOff({ map, start, from, goals, ships: [smallest] }: Approach): string | undefined {
  const open = indexMap(map).openLayout;
  if (!smallest || goals.every((goal) => hasPath(open, start, goal, smallest.radius, true))) return undefined;
  const { radius } = smallest;
  const message = `The party cannot reach the boss ${from} in ${map.id}, even with every door open.`;
  const advice = fitNear(open.walls, start, radius, false) ? "" : " If all of it is too small, give it a `scale`.";
  return `${message} A ship is ${2 * radius} units wide.${advice}`;
}

/** Only a warning, since a teleport or a mechanic may get the party there. */
function findShutOff(approach: Approach, room: BossRoom, opened: ReadonlySet<unknown>): string | undefined {
  const { map, start, spot, goals, ships } = approach;
  const radius = ships[0]?.radius;
  if (radius === undefined) return undefined;
  const inside = entryOf(map, room, start, spot, radius);
  const atBest = indexMap(map).layout(
    (door) => opened.has(map.doors[door]?.name) || (map.doors[door]?.open === true && !room.doors.includes(door)),
  );
  if (goals.every((goal) => hasPath(atBest, inside, goal, radius, true))) return undefined;
  const message = "The party cannot reach all of the boss, since no effect opens a door that is closed in the fight.";
  return `${message} List those that seal under \`doors\`, and draw the others \`open\`.`;
}

function findStranded({ map, start, from, goals, ships }: Approach): string | undefined {
  const open = indexMap(map).openLayout;
  const stranded = ships.find(({ radius }) => goals.some((goal) => !hasPath(open, start, goal, radius, false)));
  if (!stranded) return undefined;
  if (stranded === ships[0]) return `A pit keeps the party from walking to the boss ${from}, so no melee can reach it.`;
  return `The ship ${quote(stranded.id)} is too wide to get to the boss ${from}.`;
}

/** Only a warning, since a teleport or a mechanic may get the party there. */
function checkRegions(
  parser: EntryParser,
  entry: Entry,
  path: FieldPath,
  level: Level,
  earlier: readonly Level[],
  { ships }: Definitions,
): void {
  const plan = level.map as MapPlan;
  const { map } = plan;
  const opened = doorsOpenedBy(parser);
  // A boss's death opens doors too.
  const atBest = indexMap(map).layout(
    (door) => map.doors[door]?.open === true || opened.has(map.doors[door]?.name) || earlier.some(isBossLevel),
  );
  const radius = Math.min(...Array.from(ships.values(), (ship) => ship.radius));
  const [start] = startsOf(plan) as [Point];
  for (const { event, region = "" } of level.triggers) {
    const [middle] = placesOf(map).named.get(region)?.points ?? [];
    if (event !== "entered" || !middle || !isFree(map, start, 1) || !Number.isFinite(radius)) continue;
    if (hasPath(atBest, start, middle, radius, false)) continue;
    const isBehindDoor = hasPath(indexMap(map).openLayout, start, middle, radius, false);
    const cause = isBehindDoor ? ": no effect opens a door on the way" : "";
    parser.warn(entry, path, `The party cannot walk to the region ${quote(region)}${cause}.`);
  }
}

function doorsOpenedBy(parser: EntryParser): Set<unknown> {
  const effects = parser.entries.flatMap((entry) => parser.effectsOf(entry));
  return new Set(effects.map(({ params }) => (params as { open?: unknown }).open));
}
