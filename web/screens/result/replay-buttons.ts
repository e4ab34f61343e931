import type { ResultNotice, Session } from "../../../src/client/index.ts";
import { button, el, labelled, setText } from "../../dom.ts";
import type { RoomActions } from "../room-screen.ts";

/** Long enough for any browser to have read it. */
const LINK_LIFE_MS = 60_000;

/** A cache, so that watching again or saving fetches nothing. */
const files = new WeakMap<ResultNotice, File>();

/** Watch and Save, for a player who was in the run. `watch` may reject with the reason why it cannot. */
export function replayButtons(
  session: Session,
  notice: ResultNotice,
  actions: RoomActions,
  watch: (file: File) => Promise<void>,
): HTMLElement {
  const fetching = (text: string, title: string, use: (file: File) => unknown): HTMLButtonElement => {
    const fetchAndUse = async (): Promise<string | undefined> => {
      element.disabled = true;
      try {
        const file = await fileOf(session, notice, (share) => setText(pressed, `${Math.round(100 * share)}%`));
        // The next fight may have started since.
        if (element.isConnected) await use(file);
        return undefined;
      } catch (error) {
        return (error as Error).message;
      } finally {
        element.disabled = false;
        setText(pressed, text);
      }
    };
    const pressed = button("", text, () => actions.ask(fetchAndUse()));
    return Object.assign(pressed, { title });
  };
  const buttons = [
    fetching("Watch", "Watch this run again. You keep your seat.", watch),
    fetching("Save", "Save this run as a file, for Watch a replay in the menu.", save),
  ];
  const element = labelled("Replay", el("fieldset", "replay-buttons", ...buttons));
  return element;
}

async function fileOf(session: Session, notice: ResultNotice, onProgress: (share: number) => void): Promise<File> {
  const file = files.get(notice) ?? new File([await session.replay(onProgress)], `${notice.result.id}.replay`);
  files.set(notice, file);
  return file;
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(el("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
