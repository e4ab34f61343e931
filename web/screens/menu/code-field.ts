import { word } from "../../assets/theme.ts";
import { button, el, labelled } from "../../dom.ts";
import { capitalise } from "../../text/format.ts";

/** Each is given what was typed. */
export interface CodeActions {
  join(typed: string): void;
  watch(typed: string): void;
}

export function codeField({ join, watch }: CodeActions): HTMLElement {
  const name = `${capitalise(word("party"))} code`;
  const hints = { placeholder: `${name} or link`, spellcheck: false, autocomplete: "off", enterKeyHint: "go" };
  const code = labelled(name, Object.assign(el("input"), hints));
  code.addEventListener("keydown", ({ key }) => key === "Enter" && join(code.value));
  const watchButton = button("", "Watch", () => watch(code.value));
  watchButton.title = "With no code, watch any public fight.";
  const joinButton = button("", "Join", () => join(code.value));
  return el("div", "field code", el("span", "", "Invited?"), code, joinButton, watchButton);
}
