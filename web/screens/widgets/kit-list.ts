import { iconOf } from "../../assets/icons.ts";
import { el } from "../../dom.ts";
import { type DeviceName, keyName } from "../../input/bindings.ts";
import type { KitEntry } from "../../text/kit.ts";

/** With a `device`, each entry has its key. */
export function kitList(entries: readonly KitEntry[], device?: DeviceName): HTMLElement {
  const items = entries.map(({ button, kind, name, facts, description }) => {
    const key = device && button && el("kbd", "", keyName(button, device));
    const heading = el("div", "", key, el("strong", "", name), el("small", "", facts));
    return el("li", "", kind && iconOf(kind), heading, description !== "" && el("p", "", description));
  });
  return el("ul", "kit", ...items);
}
