import { type Child, el } from "../../dom.ts";

/** The badge comes from the server's flag and stands outside the name, so no name can imitate it. */
export function nameTag({ name, bot }: { name: string; bot?: boolean }, ...badges: Child[]): HTMLElement {
  const shown = bot ? name.replace(/ \(bot\)$/, "") : name;
  return el("span", "name", el("bdi", "", shown), bot && el("span", "badge bot", "bot"), ...badges);
}
