import { button, el, setText, withRole } from "../../dom.ts";
import { describeFailure } from "../../text/errors.ts";
import { acceptDrops, replayButton } from "./replay-file.ts";

/** For when there is nothing else to show. A replay needs no server, so one can still be watched. */
export function noticeScreen(
  message: string,
  retry: () => void,
  watchReplay: (file: File) => Promise<void>,
): HTMLElement {
  const alert = withRole("alert", el("p", "", message));
  const onFile = (file: File): void => void watchReplay(file).catch((error) => setText(alert, describeFailure(error)));
  const parts = [el("h2", "", document.title), alert, button("primary", "Try again", retry), replayButton(onFile)];
  const screen = el("main", "screen notice", el("div", "panel", ...parts));
  acceptDrops(screen, onFile);
  return screen;
}

/** While a page that was reloaded waits for its room. */
export function reconnectingScreen(): HTMLElement {
  const status = withRole("status", el("p", "", "Reconnecting to your room…"));
  return el("main", "screen notice", el("div", "panel", el("h2", "", document.title), status));
}
