import type { ColorName, Theme, Word } from "../../src/client/index.ts";
import { parseColour, SPACE, toCss } from "../art/colour.ts";

const DEFAULT_TITLE = "Bossroom";
/** Empty for `sans`, which the style sheet sets. */
const FONT_FAMILIES = {
  sans: "",
  serif: '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif',
  mono: 'ui-monospace, "Cascadia Mono", Menlo, Consolas, monospace',
};
/** The CSS custom properties: which of the pack's colours each takes, and its alpha. */
const VARIABLES: Record<string, [ColorName, number]> = {
  "--space": ["background", 1],
  "--glass": ["background", 0.72],
  "--panel": ["panel", 0.92],
  "--solid": ["panel", 1],
  "--line": ["line", 0.6],
  "--tint": ["accent", 1],
  "--text": ["text", 1],
  "--dim": ["dim", 1],
  "--accent": ["accent", 1],
  "--hull": ["hull", 1],
  "--shield": ["shield", 1],
};

let current: Theme = {};

export function theme(): Theme {
  return current;
}

/** The pack's word for a thing, such as "hero" for "ship", with no initial capital. */
export function word(name: Word): string {
  return current.words?.[name] ?? name;
}

/** Adds an "s", unless the pack gives the plural. */
export function plural(name: "level"): string {
  return current.words?.[`${name}s`] ?? `${word(name)}s`;
}

export function backgroundColour(): number {
  return parseColour(current.colors?.background) ?? SPACE;
}

export function setTheme(next: Theme = {}): void {
  current = next;
}

/** Gives the page the title, font and colours that were last set. */
export function applyTheme(): void {
  const root = document.documentElement;
  document.title = current.title ?? DEFAULT_TITLE;
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", toCss(backgroundColour()));
  root.toggleAttribute("data-pixel-art", current.pixelArt === true);
  root.style.fontFamily = FONT_FAMILIES[current.font ?? "sans"];
  for (const [variable, [name, alpha]] of Object.entries(VARIABLES)) {
    const colour = parseColour(current.colors?.[name]);
    root.style.setProperty(variable, colour === undefined ? null : toCss(colour, alpha));
  }
}
