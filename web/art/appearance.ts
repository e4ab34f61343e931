import type { BossKind, EnemyView, Kind, Kinds, MeterView, Scene, ShipView } from "../../src/client/index.ts";
import { ALLY, DANGER, NEUTRAL, parseColour } from "./colour.ts";
import { FIGURES, inventEnemy, inventShip } from "./shapes.ts";
import type { Figure } from "./svg-path.ts";

/** How a body is drawn. Ships are pale and solid and enemies dark and edged, so that colour need not tell them apart. */
export interface Look {
  /** The same for any two looks that are drawn the same. */
  key: string;
  side: "ship" | "enemy";
  figure: Figure;
  colour: number;
}

export const RARITIES: Record<EnemyView["rarity"], { tint: number; pips: number }> = {
  common: { tint: 0xd8c4c8, pips: 0 },
  uncommon: { tint: 0x4fd86a, pips: 1 },
  rare: { tint: 0x4a94ff, pips: 2 },
  epic: { tint: 0xb762ff, pips: 3 },
  legendary: { tint: 0xff9420, pips: 4 },
};

const LOW_HULL = 0.35;
const SPARE_COLOURS = [0xff6b6b, 0xff9f43, 0xffd95a, 0xb4e85a, 0x4fe0c0, 0x62b6ff, 0xa98bff, 0xff7ad9];

/** Nothing checks what content puts under `meta`, so every read of it goes through here. */
function metaField({ meta }: Pick<Kind, "meta">, name: string): unknown {
  return typeof meta === "object" && meta !== null ? meta[name] : undefined;
}

export function statedColour(kind: Pick<Kind, "meta">): number | undefined {
  return parseColour(metaField(kind, "color"));
}

export function colourOf(kind: Kind): number {
  return statedColour(kind) ?? (SPARE_COLOURS[seedOf(kind.id) % SPARE_COLOURS.length] as number);
}

export function blurbOf(kind: Kind): string {
  const blurb = kind.description || metaField(kind, "blurb");
  return typeof blurb === "string" ? blurb : "";
}

export function isGood(status: Kind): boolean {
  return metaField(status, "good") === true;
}

export function isLowOnHull({ hull, maxHull }: ShipView): boolean {
  return hull < maxHull * LOW_HULL;
}

export function shareOf({ value, min, max }: MeterView): number {
  return max > min ? (value - min) / (max - min) : 0;
}

export function isOnBossBar({ on }: MeterView, { enemies }: Scene): boolean {
  return on === 0 || enemies.some(({ id, isBoss }) => isBoss && id === on);
}

export function shipLook(kind: Kind, turnedTo?: ShipView["side"]): Look {
  const look = lookOf(kind, "ship", turnedTo ? { hostile: DANGER, neutral: NEUTRAL }[turnedTo] : colourOf(kind));
  // It keeps its shape, but is painted as enemies are.
  return turnedTo ? { ...look, side: "enemy", key: `turned ${look.key}` } : look;
}

/** A boss's body with no colour of its own takes its boss's. */
export function enemyLook({ kind, rarity, isBoss }: Pick<EnemyView, "kind" | "rarity" | "isBoss">, boss?: Kind): Look {
  if (isBoss) return lookOf(kind, "enemy", statedColour(kind) ?? colourOf(boss ?? kind));
  const own = rarity === "common" ? statedColour(kind) : undefined;
  return lookOf(kind, "enemy", own ?? RARITIES[rarity].tint);
}

/** An ally is pale, as ships are, but not shaped as one. Without a colour of their own, allies are green and neutrals grey. */
export function bodyLook(body: EnemyView, { allies, neutrals, boss }: Scene): Look {
  const { kind } = body;
  if (allies?.some(({ id }) => id === body.id)) return lookOf(kind, "ship", statedColour(kind) ?? ALLY, "enemy");
  if (neutrals?.some(({ id }) => id === body.id)) return lookOf(kind, "enemy", statedColour(kind) ?? NEUTRAL);
  return enemyLook(body, boss?.kind);
}

/** For a menu. The catalogue does not say which of a boss's own enemies is its body, so the name decides, or the colour. */
export function bossLook(boss: BossKind, kinds: Kinds): Look {
  const own = kinds.enemies.filter(({ id }) => id.startsWith(`${boss.id}.`));
  const body =
    own.findLast(({ name }) => name === boss.name) ??
    own.findLast((kind) => statedColour(kind) === colourOf(boss)) ??
    own.at(-1);
  return lookOf(
    shapeOf(boss) ? boss : (body ?? boss),
    "enemy",
    statedColour(boss) ?? (body && statedColour(body)) ?? colourOf(boss),
  );
}

/** FNV-1a. */
function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

const invented = new Map<string, Figure>();

function lookOf(kind: Kind, side: Look["side"], colour: number, inventedAs = side): Look {
  const shape = shapeOf(kind) ?? `${inventedAs} ${kind.id}`;
  let figure = FIGURES.get(shape) ?? invented.get(shape);
  if (!figure) {
    figure = (inventedAs === "ship" ? inventShip : inventEnemy)(seedOf(kind.id));
    invented.set(shape, figure);
  }
  return { key: `${side} ${shape} ${colour}`, side, figure, colour };
}

function shapeOf(kind: Kind): string | undefined {
  const shape = metaField(kind, "shape");
  return typeof shape === "string" && FIGURES.has(shape) ? shape : undefined;
}
