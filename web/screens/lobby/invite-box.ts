import type { Session } from "../../../src/client/index.ts";
import { inviteLink } from "../../app/invite.ts";
import { button, el, labelled } from "../../dom.ts";

export function inviteBox({ state, roomId }: Session): HTMLElement {
  const { code } = state.lobby;
  const value = inviteLink(location.href, code ? { code } : { roomId });
  const link = labelled("Invite link", Object.assign(el("input"), { value, readOnly: true }));
  link.onfocus = () => link.select();
  const copy = button("", "Copy", async () => {
    copy.textContent = (await copyText(link)) ? "Copied" : "Copy it by hand";
  });
  return el("div", "invite", link, copy);
}

async function copyText(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no clipboard API on a page served over plain HTTP, as on a LAN.
    field.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) field.blur();
    return isCopied;
  }
}
