import { button, type Child, el, labelled } from "../../dom.ts";

export interface DialogOptions {
  title: string;
  body: Child[];
  /** One without `act` only closes the dialog, as Escape does. */
  buttons: { text: string; variant?: "primary" | "danger"; act?: () => void }[];
}

/** Asks over `page`, and goes when that does. The first control has the focus, so it should be a harmless one. */
export function openDialog(page: HTMLElement, { title, body, buttons }: DialogOptions): HTMLDialogElement {
  const elements = buttons.map(({ text, variant = "", act }) =>
    button(variant, text, () => {
      dialog.close();
      act?.();
    }),
  );
  const panel = el("div", "panel", el("h2", "", title), ...body, el("footer", "", el("div", "row", ...elements)));
  const dialog = labelled(title, el("dialog", "screen", panel));
  dialog.onclose = () => dialog.remove();
  page.append(dialog);
  dialog.showModal();
  return dialog;
}
