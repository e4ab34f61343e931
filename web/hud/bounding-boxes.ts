/** In CSS pixels. */
export type ScreenBox = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Whatever lies over the picture and stays there. */
const PARTS = [
  ".boss-bar > :not(.notes), .notes > *, .party li, .statuses span, .advice li, .announcement p",
  ".tools, .minimap, .panels > *, [data-button], .own-meters, .stick:not(.held)",
  ".help, .prompt, .join-bar, .offer, .intro > *, .transport, .dev-panel > *",
].join();
/** Measuring makes the page lay itself out, and the parts seldom move. */
const MEASURE_EVERY_MS = 200;

let last = { atMs: Number.NEGATIVE_INFINITY, size: "", boxes: [] as ScreenBox[] };

/** The parts of the screen that the HUD covers. */
export function coveredBoxes(): readonly ScreenBox[] {
  const [atMs, size] = [performance.now(), `${innerWidth} ${innerHeight}`];
  if (atMs - last.atMs < MEASURE_EVERY_MS && size === last.size) return last.boxes;
  const boxes = Array.from(document.querySelectorAll(PARTS), (part) => part.getBoundingClientRect());
  last = { atMs, size, boxes: boxes.filter(({ width, height }) => width > 0 && height > 0) };
  return last.boxes;
}
