import type { Ability } from "../../sim/definitions/combat.ts";
import type { Need, Needs } from "../../sim/definitions/content.ts";
import type { Entry, Section } from "../entries.ts";
import type { IdKind } from "../format/linker.ts";
import type { EntryParser, Notes, Parsed } from "../parser.ts";
import { declaredNeed, needsInKit, needsOfEffects, needsOfKeys, originIn, statusesForNoShip } from "./own.ts";

/** Enough to work from, and it keeps the work in step with the size of a pack. */
const MAX_NEEDS_EACH = 20;

/** What a reference of each kind brings into a fight. A run's bosses are left out, since a draw can pass them over. */
const BROUGHT: Partial<Record<IdKind, Section>> = {
  enemy: "enemies",
  ability: "abilities",
  status: "statuses",
  weapon: "weapons",
  routine: "routines",
  "elite pool": "rules",
};
const USED_SECTIONS = ["boss", "bodies", "enemies", "abilities", "statuses", "weapons", "routines", "ships", "runs"];

/** For each definition: what it needs however it is used, with what some uses need as well, and on a ship's button. */
type NodeKey = `${"always" | "at most" | "in a kit"} ${Section} ${string}`;

class NeedGraph {
  readonly #users = new Map<NodeKey, Set<NodeKey>>();
  readonly #own: [NodeKey, Need][] = [];

  link(user: NodeKey, used: NodeKey): void {
    this.#users.set(used, (this.#users.get(used) ?? new Set<NodeKey>()).add(user));
  }

  add(key: NodeKey, need: Need): void {
    this.#own.push([key, need]);
  }

  /** Hands each need to all that use its definition, at any remove. */
  spread(): Map<NodeKey, Need[]> {
    const all = new Map<NodeKey, Need[]>();
    for (const [start, need] of this.#own) {
      // A set that grows while it is walked is a queue.
      const reached = new Set([start]);
      for (const key of reached) {
        const needs = all.get(key) ?? [];
        if (needs.length === MAX_NEEDS_EACH || needs.some((other) => isSame(other, need))) continue;
        all.set(key, [...needs, need]);
        for (const user of this.#users.get(key) ?? []) reached.add(user);
      }
    }
    return all;
  }
}

/** Which definitions of a valid pack need protocol 2, by what they are or by what they refer to. */
export function gatherNeeds(
  parser: EntryParser,
  abilities: readonly Parsed<Ability>[],
  eliteAffixes: readonly string[],
): Needs {
  const graph = new NeedGraph();
  for (const entry of parser.entries) if (USED_SECTIONS.includes(entry.section)) addEntry(graph, parser, entry);
  for (const { entry, value } of abilities) {
    const reason = declaredNeed(value.mechanic, value.params);
    if (reason) graph.add(`always abilities ${entry.id}`, { reason, ...originIn(entry) });
    for (const need of needsInKit(entry, value)) graph.add(`in a kit abilities ${entry.id}`, need);
  }
  for (const id of eliteAffixes) addEliteAffix(graph, parser, id);

  const all = graph.spread();
  const listed = (section: Section, use: "always" | "at most" | "in a kit" = "always"): Map<string, Need[]> =>
    new Map(
      parser.entriesOf(section).flatMap(({ id }) => {
        const needs = all.get(`${use} ${section} ${id}`);
        return needs ? [[id, needs]] : [];
      }),
    );
  return {
    bosses: listed("boss"),
    runs: listed("runs"),
    ships: listed("ships"),
    weapons: listed("weapons"),
    abilities: listed("abilities", "in a kit"),
    statuses: listed("statuses", "at most"),
  };
}

function addEntry(graph: NeedGraph, parser: EntryParser, entry: Entry): void {
  const name = `${entry.section === "bodies" ? "enemies" : entry.section} ${entry.id}` as const;
  const notes = parser.notesOf(entry);
  const ofEffects = needsOfEffects(parser.vocabulary.linker, entry, notes.effects);
  for (const { reason, origin, only } of [
    ...needsOfKeys(parser.vocabulary.linker, entry),
    ...notes.needs,
    ...ofEffects,
  ]) {
    const isUpToUser = only === "onShip" || (only === "hostile" && ["weapons", "abilities"].includes(entry.section));
    graph.add(`${isUpToUser ? "at most" : "always"} ${name}`, { reason, ...origin });
  }
  graph.link(`at most ${name}`, `always ${name}`);
  graph.link(`in a kit ${name}`, `always ${name}`);
  if (entry.section === "bodies") graph.link(`always boss ${entry.scope}`, `at most ${name}`);
  linkReferences(graph, parser, `always ${name}`, notes, entry);
}

function addEliteAffix(graph: NeedGraph, parser: EntryParser, id: string): void {
  const pool = "at most rules eliteAffixes";
  const notes = parser.notesOf(id);
  const place = parser.entriesOf("rules", "affixes").find((entry) => entry.id === "eliteAffixes" || entry.id === id);
  for (const { reason } of [...notes.needs, ...needsOfEffects(parser.vocabulary.linker, undefined, notes.effects)])
    graph.add(pool, { reason, ...(place ? originIn(place) : { file: "(defaults)" }) });
  linkReferences(graph, parser, pool, notes, undefined);
}

function linkReferences(graph: NeedGraph, parser: EntryParser, user: NodeKey, notes: Notes, entry?: Entry): void {
  const forNoShip = statusesForNoShip(parser.vocabulary.linker, entry, notes.effects);
  for (const { kind, id, isScripted } of notes.references) {
    const section = BROUGHT[kind];
    if (!section) continue;
    // Each such effect accounts for one reference. Any that is left over may reach a ship.
    const isForNoShip = kind === "status" && forNoShip.includes(id);
    if (isForNoShip) forNoShip.splice(forNoShip.indexOf(id), 1);
    const isShipsOwn = entry?.section === "ships" && !isScripted && (kind === "weapon" || kind === "ability");
    graph.link(user, `${isShipsOwn ? "in a kit" : isForNoShip ? "always" : "at most"} ${section} ${id}`);
  }
}

function isSame(a: Need, b: Need): boolean {
  return a.reason === b.reason && a.file === b.file && a.field === b.field;
}
