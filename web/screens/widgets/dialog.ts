import { button, type Child, el, labelled } from "../../dom.ts";

export interface Question {
  title: string;
  body: Child[];
  /** One without `act` only closes the dialog, as Escape does. */
  answers: { text: string; look?: "primary" | "danger"; act?: () => void }[];
}

/** Asks over `page`, and goes when that does. The first control has the focus, so it should be a harmless one. */
export function openDialog(page: HTMLElement, { title, body, answers }: Question): HTMLDialogElement {
  const buttons = answers.map(({ text, look = "", act }) =>
    button(look, text, () => {
      dialog.close();
      act?.();
    }),
  );
  const panel = el("div", "panel", el("h2", "", title), ...body, el("footer", "", el("div", "row", ...buttons)));
  const dialog = labelled(title, el("dialog", "screen", panel));
  dialog.onclose = () => dialog.remove();
  page.append(dialog);
  dialog.showModal();
  return dialog;
}
