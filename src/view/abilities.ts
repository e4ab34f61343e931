import { AIMS, type Aim, type Castable, PRESSES, ZONE_SHAPES, type ZoneShape } from "../motion/index.ts";
import type { BulletKind, CatalogueData, MechanicKind, StatusKind } from "./catalogue.ts";

/** What a cast makes, as far as a client can know before the server has answered. */
export interface PreviewKind {
  kind: "zone" | "beam" | "volley" | "lunge" | "blink";
  /** A zone's or a beam's, or how far a lunge or a blink goes. Unset where it is an expression: a slot then has it. */
  reach: number | undefined;
  /** As a zone's, or a beam's width, or a volley's spread. */
  span: number;
  shape: ZoneShape;
  /** A zone is on its caster, and not on what it is aimed at. */
  onSelf: boolean;
  follow: boolean;
  lingerTicks: number;
  bullet: BulletKind | undefined;
  count: number;
}

/** How a ship casts an ability. */
export interface AbilityKind extends Castable<AbilityKind> {
  /** Its place in `kinds.mechanics`, which has its name and its description. */
  index: number;
  aim: Aim;
  /** `Infinity` for any. */
  range: number;
  cooldownTicks: number;
  charges: number;
  /** What its caster has for as long as the cast lasts. */
  status: StatusKind | undefined;
  /** What bots keep it for. */
  purpose: string;
  preview: PreviewKind | undefined;
}

type Entry = Partial<CatalogueData["abilities"][number]>;

export const PREVIEWS = ["zone", "beam", "volley", "lunge", "blink"] as const;

export function isMovement({ preview }: AbilityKind): boolean {
  return preview?.kind === "lunge" || preview?.kind === "blink";
}

/** Gives each mechanic that is an ability its `ability`. A replay of release 1 has no entries, and gets the defaults. */
export function addAbilities(
  mechanics: readonly MechanicKind[],
  entries: Readonly<Record<number, Entry>>,
  statuses: readonly StatusKind[],
  bullets: readonly BulletKind[],
): void {
  for (const [index, mechanic] of mechanics.entries()) {
    if (mechanic.ability || !mechanic.cause.startsWith("ability:")) continue;
    const entry = entries[index] ?? {};
    mechanic.ability = {
      index,
      aim: AIMS.find((aim) => aim === entry.aim) ?? "direction",
      press: PRESSES.find((press) => press === entry.press) ?? "tap",
      range: mechanic.range || Number.POSITIVE_INFINITY,
      telegraphTicks: entry.telegraphTicks ?? 0,
      sustainTicks: mechanic.sustainTicks,
      endless: entry.endless === true,
      cooldownTicks: mechanic.cooldownTicks,
      charges: entry.charges ?? 1,
      costs: entry.costs ?? [],
      status: statuses[entry.status ?? -1],
      purpose: entry.purpose ?? "attack",
      preview: previewOf(entry, bullets),
    };
  }
  for (const [index, { combo = -1, comboTicks = 0 }] of Object.entries(entries)) {
    const [ability, next] = [mechanics[Number(index)]?.ability, mechanics[combo]?.ability];
    if (ability && next) ability.combo = { next, withinTicks: comboTicks };
  }
}

function previewOf(entry: Entry, bullets: readonly BulletKind[]): PreviewKind | undefined {
  const kind = PREVIEWS.find((known) => known === entry.preview);
  const { reach, span = 0, shape = 0, onSelf = false, follow = false, lingerTicks = 0, bullet = -1, count = 1 } = entry;
  const figures = { reach, span, onSelf, follow, lingerTicks, count };
  return kind && { kind, ...figures, shape: ZONE_SHAPES[shape] ?? "circle", bullet: bullets[bullet] };
}
