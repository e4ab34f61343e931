import { PING } from "../sim/definitions/messages.ts";
import { SIDES } from "../sim/mechanics/fight.ts";
import { HIT_KINDS } from "../sim/script/events.ts";
import type { Entry, Section } from "./entries.ts";
import { isFields } from "./format/fields.ts";
import type { IdKind, Linker } from "./format/linker.ts";
import { DEFAULT_ROLE } from "./format/ships.ts";

const ID_KINDS: Partial<Record<Section, IdKind[]>> = {
  enemies: ["enemy", "type"],
  bodies: ["enemy", "type", "body"],
  ships: ["type", "ship"],
  abilities: ["ability"],
  statuses: ["status", "status or group"],
  weapons: ["weapon"],
  boss: ["boss"],
  runs: ["run"],
  routines: ["routine"],
  variables: ["variable"],
};

/** Makes every id known before anything is parsed, so that definitions can come in any order. */
export function declareIds(linker: Linker, entries: readonly Entry[]): void {
  const { affixes, patterns, behaviours, effects } = linker.mechanics;
  for (const side of SIDES) linker.declare("side", side);
  linker.declare("signal", PING.id);
  for (const kind of HIT_KINDS) linker.declare("hit kind", kind);
  for (const mechanic of [affixes, patterns, behaviours, effects].flatMap((all) => [...all.values()])) {
    for (const signal of [mechanic.signals ?? []].flat()) linker.declare("signal", signal);
    for (const tag of [mechanic.tags ?? []].flat()) linker.declare("tag", tag);
  }
  for (const entry of entries) declareEntry(linker, entry);
}

function declareEntry(linker: Linker, { section, id, path, data, replaces }: Entry): void {
  // A boss of an earlier pack may aim at a role that this ship has given up. It then picks at random.
  if (section === "ships" && replaces) declareEntry(linker, replaces);
  const kinds = ID_KINDS[section] ?? [];
  for (const kind of kinds) linker.declare(kind, id);
  if (section === "signals" || section === "messages") linker.declare("signal", String(path.at(-1)));
  if (!isFields(data) || section === "messages") return;
  declareUses(linker, data, kinds.includes("type"));
  if (typeof data.group === "string" && kinds.includes("enemy")) linker.declare("group", data.group);
  if (typeof data.group === "string" && section === "statuses") linker.declare("status or group", data.group);
  if (section === "ships") linker.declare("role", typeof data.role === "string" ? data.role : DEFAULT_ROLE);
  if (section === "boss" && isFields(data.phases)) {
    for (const phase of Object.keys(data.phases)) linker.declare("phase", `${id}.${phase}`);
  }
}

/** Meters, tags and signals have no section: they are known from wherever one is defined, given or sent. */
function declareUses(linker: Linker, data: unknown, isOfBody: boolean): void {
  if (Array.isArray(data)) for (const item of data) declareUses(linker, item, isOfBody);
  if (!isFields(data)) return;
  const { meters, tags, signal } = data;
  for (const [name, meter] of isFields(meters) ? Object.entries(meters) : []) {
    linker.declare("meter", name);
    const { perBody, on } = isFields(meter) ? meter : {};
    linker.declare(perBody === true ? "meter for each body" : "plain meter", name);
    linker.declare(isOfBody || (on ?? "fight") !== "fight" ? "meter of a body" : "meter of the fight", name);
  }
  for (const tag of Array.isArray(tags) ? tags : []) linker.declare("tag", String(tag));
  if (signal !== undefined && !("next" in data))
    linker.declare("signal", String(isFields(signal) ? Object.keys(signal)[0] : signal));
  for (const [key, part] of Object.entries(data)) {
    if (key !== "meta" && key !== "when") declareUses(linker, part, isOfBody || key === "bodies" || key === "enemies");
  }
}
