import { volumeControl } from "../audio/volume-control.ts";
import { button, el, labelled } from "../dom.ts";
import { isGameKey } from "../input/devices/keyboard.ts";

type Tool = "help" | "invite" | "network" | "leave";

/** The buttons in the corner. A phone has room only for Help, and keeps the rest in a drawer. */
export function toolbar(actions: Record<Tool, () => void>, signal: AbortSignal): HTMLElement {
  const withKey = (text: string, code: string, act: () => void, className = ""): HTMLElement => {
    addEventListener("keydown", (event) => event.code === code && !event.repeat && isGameKey(event) && act(), {
      signal,
    });
    return Object.assign(button(className, text, act), { title: `Key: ${code.slice(-1)}` });
  };
  const setOpen = (isOpen: boolean): void => {
    more.ariaExpanded = String(isOpen);
  };
  const more = labelled(
    "More",
    button("more", "", () => setOpen(more.ariaExpanded !== "true")),
  );
  const rest = [
    withKey("Invite", "KeyI", actions.invite),
    withKey("Net", "KeyN", actions.network),
    button("", "Leave", actions.leave),
  ];
  setOpen(false);
  for (const tool of rest) tool.addEventListener("click", () => setOpen(false));
  const help = withKey("Help", "KeyH", actions.help, "help-button");
  const element = el("nav", "tools", help, more, el("div", "drawer", ...rest, volumeControl()));
  // A focused button would be pressed again by Space, which is the dash key.
  element.onmousedown = (event) => event.preventDefault();
  return element;
}
