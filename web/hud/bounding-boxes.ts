import type { Box } from "../geometry.ts";

/** The elements that lie over the canvas for more than a moment. */
const PARTS = [
  ".boss-bar > :not(.notes), .notes > *, .party li, .statuses span, .advice li, .announcement p",
  ".tools, .minimap, .panels > *, [data-button], .own-meters, .stick:not(.held)",
  ".help, .prompt, .join-bar, .offer, .intro > *, .playback-controls, .dev-panel > *",
].join();
/** Measuring forces a layout, and the elements seldom move. */
const MEASURE_EVERY_MS = 200;

let last = { atMs: Number.NEGATIVE_INFINITY, size: "", boxes: [] as Box[] };

/** The parts of the screen that the HUD covers, in CSS pixels. */
export function hudBoxes(): readonly Box[] {
  const [atMs, size] = [performance.now(), `${innerWidth} ${innerHeight}`];
  if (atMs - last.atMs < MEASURE_EVERY_MS && size === last.size) return last.boxes;
  const boxes = Array.from(document.querySelectorAll(PARTS), (part) => part.getBoundingClientRect());
  last = { atMs, size, boxes: boxes.filter(({ width, height }) => width > 0 && height > 0) };
  return last.boxes;
}
