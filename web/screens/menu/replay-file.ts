import { button, el } from "../../dom.ts";

export function replayButton(onFile: (file: File) => void): HTMLElement {
  // It has no `accept`, because a phone greys out every file of an extension that it does not know.
  const chooser = Object.assign(el("input"), { type: "file" });
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    // Or choosing the same file again would be no change.
    chooser.value = "";
    if (file) onFile(file);
  };
  const title = "Choose a .replay file, or drop one on the page. It stays on this device.";
  return Object.assign(
    button("", "Watch a replay", () => chooser.click()),
    { title },
  );
}

export function acceptDrops(page: HTMLElement, onFile: (file: File) => void): void {
  page.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  page.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  };
}
