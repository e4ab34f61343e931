import { button, el, withRole } from "../dom.ts";

/** For when there is nothing else to show. */
export function noticeScreen(message: string, retry: () => void): HTMLElement {
  const parts = [
    el("h2", "", "Bossroom"),
    withRole("alert", el("p", "", message)),
    button("primary", "Try again", retry),
  ];
  return el("main", "screen notice", el("div", "panel", ...parts));
}
