import type { BossKind, EnemyView, Kind, Kinds, Scene, ShipView } from "../../src/client/index.ts";
import { ALLY, DANGER, NEUTRAL } from "./colour.ts";
import { colourOf, metaColour, metaField, seedOf } from "./meta.ts";
import { generateEnemyShape, generateShipShape, SHAPES } from "./shapes.ts";
import type { Shape } from "./svg-path.ts";

/** How a body with no sprite is drawn. Ships are pale and enemies dark, so they differ by more than hue. */
export interface Appearance {
  /** A cache key: equal for any two that are drawn the same. */
  key: string;
  side: "ship" | "enemy";
  shape: Shape;
  colour: number;
}

export const RARITIES: Record<EnemyView["rarity"], { tint: number; pips: number }> = {
  common: { tint: 0xd8c4c8, pips: 0 },
  uncommon: { tint: 0x4fd86a, pips: 1 },
  rare: { tint: 0x4a94ff, pips: 2 },
  epic: { tint: 0xb762ff, pips: 3 },
  legendary: { tint: 0xff9420, pips: 4 },
};

export function shipAppearance(kind: Kind, turnedTo?: ShipView["side"]): Appearance {
  const appearance = appearanceOf(
    kind,
    "ship",
    turnedTo ? { hostile: DANGER, neutral: NEUTRAL }[turnedTo] : colourOf(kind),
  );
  // It keeps its shape, but is painted as enemies are.
  return turnedTo ? { ...appearance, side: "enemy", key: `turned ${appearance.key}` } : appearance;
}

/** A boss's body with no colour of its own takes its boss's. */
export function enemyAppearance(
  { kind, rarity, isBoss }: Pick<EnemyView, "kind" | "rarity" | "isBoss">,
  boss?: Kind,
): Appearance {
  if (isBoss) return appearanceOf(kind, "enemy", metaColour(kind) ?? colourOf(boss ?? kind));
  const own = rarity === "common" ? metaColour(kind) : undefined;
  return appearanceOf(kind, "enemy", own ?? RARITIES[rarity].tint);
}

/**
 * An ally is pale, as ships are, but not shaped as one. Without a colour of their own, allies are green and neutrals
 * grey.
 */
export function bodyAppearance(body: EnemyView, { allies, neutrals, boss }: Scene): Appearance {
  const { kind } = body;
  if (allies?.some(({ id }) => id === body.id)) return appearanceOf(kind, "ship", metaColour(kind) ?? ALLY, "enemy");
  if (neutrals?.some(({ id }) => id === body.id)) return appearanceOf(kind, "enemy", metaColour(kind) ?? NEUTRAL);
  return enemyAppearance(body, boss?.kind);
}

/**
 * For a menu. The catalogue does not say which of a boss's own enemies is its body, so the name decides, or the colour.
 */
export function bossAppearance(boss: BossKind, kinds: Kinds): Appearance {
  const own = kinds.enemies.filter(({ id }) => id.startsWith(`${boss.id}.`));
  const body =
    own.findLast(({ name }) => name === boss.name) ??
    own.findLast((kind) => metaColour(kind) === colourOf(boss)) ??
    own.at(-1);
  return appearanceOf(
    shapeNameOf(boss) ? boss : (body ?? boss),
    "enemy",
    metaColour(boss) ?? (body && metaColour(body)) ?? colourOf(boss),
  );
}

const generated = new Map<string, Shape>();

function appearanceOf(kind: Kind, side: Appearance["side"], colour: number, generatedAs = side): Appearance {
  const name = shapeNameOf(kind) ?? `${generatedAs} ${kind.id}`;
  let shape = SHAPES.get(name) ?? generated.get(name);
  if (!shape) {
    shape = (generatedAs === "ship" ? generateShipShape : generateEnemyShape)(seedOf(kind.id));
    generated.set(name, shape);
  }
  return { key: `${side} ${name} ${colour}`, side, shape, colour };
}

function shapeNameOf(kind: Kind): string | undefined {
  const name = metaField(kind, "shape");
  return typeof name === "string" && SHAPES.has(name) ? name : undefined;
}
