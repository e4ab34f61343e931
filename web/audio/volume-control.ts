import { button, el, labelled } from "../dom.ts";
import { onVolumeChange, setVolume, toggleMute, volume } from "./volume.ts";

// One listener for all controls. A listener for each would keep closed pages in memory.
onVolumeChange(() => document.querySelectorAll(".volume").forEach(show));

/** A mute button and a slider. */
export function volumeControl(): HTMLElement {
  const mute = labelled("Mute", Object.assign(button("", "", toggleMute), { title: "Mute. Key: M" }));
  const slider = labelled("Volume", Object.assign(el("input"), { type: "range", min: "0", max: "1", step: "0.05" }));
  const element = el("div", "volume", mute, slider);
  show(element);
  slider.oninput = () => setVolume({ level: slider.valueAsNumber, isMuted: false });
  // The toolbar cancels `mousedown`, which would stop the slider from being dragged.
  slider.onmousedown = (event) => event.stopPropagation();
  // With the focus, it would take the arrow keys from the game.
  slider.onpointerup = () => slider.blur();
  return element;
}

function show(control: Element): void {
  const { level, isMuted } = volume();
  control.querySelector("button")?.setAttribute("aria-pressed", String(isMuted));
  Object.assign(control.querySelector("input") ?? {}, { valueAsNumber: level });
}
