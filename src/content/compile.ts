import { createHash } from "node:crypto";
import type { GameMap } from "../map/index.ts";
import type { Described } from "../sim/definitions/combat.ts";
import type { Content, Run } from "../sim/definitions/content.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import { BUILT_IN_MECHANICS } from "../sim/mechanics/built-in.ts";
import { linkAbilities } from "./abilities.ts";
import { elitePool, parseAffixes } from "./affixes.ts";
import { AssetLibrary } from "./assets/library.ts";
import { listAssets } from "./assets/manifest.ts";
import { checkAnimations } from "./checks/animations.ts";
import { findFixedResizes } from "./checks/arenas.ts";
import { checkGates } from "./checks/gates.ts";
import { checkKits } from "./checks/kits.ts";
import { checkPhases } from "./checks/phases.ts";
import { checkPlaces } from "./checks/places.ts";
import { findLateRevivals } from "./checks/revivals.ts";
import { checkSummons } from "./checks/summons.ts";
import { checkTimelines } from "./checks/timelines.ts";
import { checkWays } from "./checks/ways.ts";
import type { ContentDocument, MapSource } from "./document.ts";
import { collectEntries, type Entry } from "./entries.ts";
import { roleOf } from "./files/file-names.ts";
import type { PackChain } from "./files/find-file.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { abilitySchema } from "./format/abilities.ts";
import { nameFrom } from "./format/basic-params.ts";
import { bodySchema, enemySchema, type WrittenBody } from "./format/bodies.ts";
import { bossSchema } from "./format/boss.ts";
import { cueSchema } from "./format/cues.ts";
import { rulesSchema, runSchema, type WrittenRules } from "./format/run.ts";
import { shipSchema, weaponSchema } from "./format/ships.ts";
import { statusSchema } from "./format/statuses.ts";
import { parseGame } from "./game.ts";
import { withoutHangs } from "./hooks.ts";
import { type MechanicSource, registerMechanics } from "./mechanics.ts";
import { gatherNeeds } from "./needs/gather.ts";
import { EntryParser, type Parsed } from "./parser.ts";
import { ContentError, type Problem } from "./problem.ts";
import { parseDeclarations, parseRoutines } from "./routines.ts";
import { parseMessages } from "./signals.ts";
import { quote, suggest } from "./suggest.ts";

export interface PackSources {
  /** Each pack's files. A later pack goes on top of an earlier one. */
  packs: readonly (readonly ContentDocument[])[];
  mechanics?: readonly MechanicSource[];
  /** The files name these by their ids. Of two with one id, the later counts. */
  maps?: readonly MapSource[];
  /** The packs in which each content file can name assets. Without it none is read, which changes no fight. */
  folders?: ReadonlyMap<string, PackChain>;
  /** What went wrong while reading the files, to be reported with the rest. */
  problems?: readonly Problem[];
}

/** Every content has the mode `boss`, since that is what a client gets when it names none. */
const SINGLE_FIGHT: ContentDocument = {
  file: "(defaults)",
  data: { runs: { boss: { name: "Boss fight", levels: [{ kind: "boss" }] } } },
};

/** Clients know a definition by a 16-bit place in the catalogue, and some of those are signed. */
const MAX_DEFINITIONS = 30_000;
const TOO_MANY_DEFINITIONS =
  "Together, the packs pass the limit of 30,000 definitions or 30,000 kinds of bullet. Serve fewer at once.";

const customMechanics = new WeakMap<Content["source"]["mechanics"], readonly MechanicSource[]>();

/** The studio's mechanics that a content was compiled with. Its `source` has only their names. */
export function mechanicsOf({ source }: Content): readonly MechanicSource[] {
  return customMechanics.get(source.mechanics) ?? [];
}

/** Checks packs and turns them into the simulation's definitions, or throws a `ContentError` with every problem. */
export function compileContent(given: PackSources): Content {
  return withoutHangs(given.mechanics ?? [], () => compile(given));
}

function compile(given: PackSources): Content {
  const { packs, mechanics: sources = [], problems: earlier = [] } = given;
  const mapSources = [...new Map(given.maps?.map((source) => [source.map.id, source])).values()];
  const maps = mapSources.map(({ map }) => map);
  const problems = [...earlier];
  const mechanics = registerMechanics(sources, problems);
  const findings = { problems, lostNames: new Set<unknown>() };
  const faultsSoFar = problems.length;
  const entries = collectEntries([[SINGLE_FIGHT], ...packs], findings);
  const lastFile = packs.at(-1)?.[0]?.file ?? "(content)";
  if (entries.length > MAX_DEFINITIONS) throw new ContentError([{ file: lastFile, message: TOO_MANY_DEFINITIONS }]);
  const isWhole = earlier.length === 0 && problems.length === faultsSoFar;
  const parser = new EntryParser(entries, mechanics, maps, problems);
  const v = parser.vocabulary;
  for (const name of findings.lostNames) v.linker.lostNames.add(name);
  v.linker.hasEveryFile = earlier.length === 0;
  v.linker.hasEveryModule = earlier.every(({ file }) => roleOf([file]) === "content");
  v.linker.assets = given.folders && new AssetLibrary(given.folders);

  const game = parseGame(parser);
  parseDeclarations(parser);
  const { messages, signals } = parseMessages(parser);
  const affixes = parseAffixes(parser);
  const writtenAbilities = parser.section("abilities", abilitySchema(v));
  for (const { value } of writtenAbilities) if (value.bringsAdds) v.linker.summoners.add(`ability ${value.id}`);
  parseRoutines(parser);
  const bodies = parser.section("bodies", bodySchema(v));
  const writtenEnemies = [...parser.section("enemies", enemySchema(v)), ...bodies];
  const enemies = byId(writtenEnemies);
  const scripts = parser.section("boss", bossSchema(v));
  const bosses = scripts.map(({ value }) => withBodies(value, bodies));
  const writtenStatuses = parser.section("statuses", statusSchema(v));
  const statuses = byId(writtenStatuses);
  const abilities = linkAbilities(parser, writtenAbilities, statuses);
  const weapons = parser.section("weapons", weaponSchema(v));
  const ships = parser.section("ships", shipSchema(v));
  const writtenRuns: Parsed<Run>[] = parser.section("runs", runSchema(v));
  const runs = byId(writtenRuns);
  const cues = parseCues(parser);
  const rules = parseRules(parser);
  const eliteAffixes = elitePool(parser, affixes, rules?.eliteAffixes);

  for (const boss of parser.entriesOf("boss")) checkPhases(parser, boss);
  for (const script of scripts) checkTimelines(parser, script);
  const definitions = {
    runs,
    ships: byId(ships),
    weapons: byId(weapons),
    enemies,
    cues,
    bullets: v.linker.bullets,
    statuses,
    abilities: byId(abilities),
    bosses: new Map(bosses.map((boss) => [boss.id, boss])),
  };
  checkKits(parser, abilities, definitions);
  checkSummons(parser);
  checkGates(parser, bosses);
  checkPlaces(parser, mapSources, problems);
  checkWays(parser, writtenRuns, definitions);
  checkAnimations(parser, [...abilities, ...weapons, ...writtenStatuses], [...ships, ...writtenEnemies]);
  problems.push(...findFixedResizes(parser, bosses));
  v.linker.warnings.push(...bosses.flatMap((boss) => findLateRevivals(boss, (id) => enemies.get(id)?.triggers ?? [])));
  if (isWhole) problems.push(...findMissingSections(parser, lastFile));
  if (v.linker.bullets.length > MAX_DEFINITIONS) problems.push({ file: lastFile, message: TOO_MANY_DEFINITIONS });
  if (problems.length > 0 || !rules) throw new ContentError(inReadingOrder(problems));

  const custom = sources.filter(({ mechanic }) => !BUILT_IN_MECHANICS.includes(mechanic));
  const named = custom.map((source) => ({
    kind: source.mechanic.kind,
    id: source.mechanic.id,
    fingerprint: fingerprintOf(source),
  }));
  customMechanics.set(named, custom);
  return {
    hash: hashOf(entries, named, maps),
    source: {
      packs: packs.map((files) => files.map(({ data }) => data)),
      ...(maps.length > 0 && { maps }),
      mechanics: named,
    },
    ...listAssets(definitions, game.assets, v.linker.assets, mapSources),
    theme: game.theme,
    maps: v.linker.maps.byId,
    warnings: inReadingOrder([
      ...[...packs.flat(), ...mapSources].flatMap(({ warnings = [] }) => warnings),
      ...v.linker.warnings,
    ]),
    needs: gatherNeeds(parser, abilities, eliteAffixes),
    rules: { ...rules, eliteAffixes },
    meters: v.linker.meters,
    triggers: v.linker.triggers,
    ...definitions,
    ...{ affixes, messages, signals },
  };
}

function byId<T extends Described>(parsed: readonly Parsed<T>[]): Map<string, T> {
  return new Map(parsed.map(({ value }) => [value.id, value]));
}

function withBodies(boss: Omit<Boss, "bodies">, bodies: readonly Parsed<WrittenBody>[]): Boss {
  const own = bodies.filter(({ entry }) => entry.scope === boss.id);
  const plans = own.map(({ entry, value }) => ({
    id: String(entry.path.at(-1)),
    enemy: entry.id,
    at: value.at,
    bar: value.bar,
  }));
  return { ...boss, bodies: plans };
}

/** The cues that mechanics show, as the `cues` section describes them. */
function parseCues(parser: EntryParser): Map<string, Described> {
  const { linker } = parser.vocabulary;
  const { affixes, patterns, behaviours, effects, faulty } = linker.mechanics;
  const shown = [...effects.values(), ...affixes.values(), ...patterns.values(), ...behaviours.values()].flatMap(
    ({ cues = [] }) => cues,
  );
  const cues = new Map<string, Described>(
    [...shown, ...linker.cues].map((id) => [id, { id, name: nameFrom(id), meta: {} }]),
  );
  for (const { entry, value } of parser.section("cues", cueSchema(linker))) {
    if (cues.has(entry.id)) cues.set(entry.id, value);
    else if (linker.hasEveryModule && faulty.size === 0) {
      parser.complain(
        entry,
        [],
        `No mechanic lists ${quote(entry.id)} among its \`cues\`, and no effect shows it. ${suggest(entry.id, cues.keys())}`,
      );
    }
  }
  return cues;
}

function parseRules(parser: EntryParser): WrittenRules | undefined {
  const schema = rulesSchema(parser.vocabulary);
  const valid = parser.keys("rules", schema).map(({ entry }) => [entry.id, entry.data]);
  return schema.safeParse(Object.fromEntries(valid)).data;
}

function findMissingSections(parser: EntryParser, file: string): Problem[] {
  const missing = (["boss", "ships"] as const).filter((section) => parser.entriesOf(section).length === 0);
  return missing.map((section) => ({ file, message: `No file has a \`${section}:\` section, and a game needs one.` }));
}

function inReadingOrder(problems: readonly Problem[]): Problem[] {
  const files = [...new Set(problems.map(({ file }) => file))].sort();
  return toldOnce(problems).sort(
    (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0),
  );
}

/** A mistake under a YAML anchor is found again at each alias: the same line and key, by another path. */
function toldOnce(problems: readonly Problem[]): Problem[] {
  const firsts = new Map<string, Problem>();
  for (const problem of problems) {
    const { file, line, column, field, message } = problem;
    const key = JSON.stringify([file, line, column, line === undefined ? field : field?.split(".").at(-1), message]);
    if (!firsts.has(key)) firsts.set(key, problem);
  }
  return [...firsts.values()];
}

/** Order counts, since it decides the default ship, the opening phase and what a seed picks. */
function hashOf(
  entries: readonly Entry[],
  mechanics: readonly { fingerprint: string }[],
  maps: readonly GameMap[],
): string {
  const hash = createHash("sha256");
  for (const { section, id, data } of entries) hash.update(JSON.stringify([section, id, data]));
  // A mechanic's defaults and bullets end up in the catalogue too.
  for (const { fingerprint } of mechanics) hash.update(fingerprint);
  for (const map of maps) hash.update(fingerprintOfMap(map));
  return hash.digest("hex").slice(0, 16);
}

/** Whatever the order of its keys, which a replay need not keep. */
function fingerprintOfMap({ id, art, halfWidth, halfHeight, outlines, doors, places }: GameMap): string {
  return JSON.stringify([
    [id, art, halfWidth, halfHeight],
    outlines.map(({ points, radius, filled, low, door }) => [points, radius, filled, low, door]),
    doors.map(({ name, open }) => [name, open]),
    places.map(({ name, kind, points }) => [name, kind, points]),
  ]);
}
