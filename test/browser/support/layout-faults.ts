/**
 * Runs in the page, and lists what is wrong with the HUD's layout. Buttons and sticks are discs, and the rest boxes. The
 * weapon's slot lies on the aim stick.
 */
export function findLayoutFaults() {
  const measure = (selector: string, isDisc: boolean) =>
    [...document.querySelectorAll<HTMLElement>(selector)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => {
        const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
        const name = element.dataset.button ?? (element.className || element.textContent);
        const radius = isDisc ? width / 2 : 0;
        const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const half = { width: width / 2 - radius, height: height / 2 - radius };
        return { name, x: (left + right) / 2, y: (top + bottom) / 2, half, radius, isOff, area: width * height };
      })
      .filter(({ area }) => area > 0);
  const discs = measure('[data-button]:not([data-button="fire"]), .stick', true);
  const boxes = [
    ".boss-bar > :not(.notes), .notes > *, .party li, .statuses span, .advice li",
    ".minimap, .tools > button, .own-meters, .help, .prompt",
  ].flatMap((selector) => measure(selector, false));
  const faults = [...discs, ...boxes].flatMap((one, index, all) => {
    const hits = all.slice(index + 1).filter((other) => {
      const gapX = Math.abs(one.x - other.x) - one.half.width - other.half.width;
      const gapY = Math.abs(one.y - other.y) - one.half.height - other.half.height;
      const gap = gapX > 0 && gapY > 0 ? Math.hypot(gapX, gapY) : Math.max(gapX, gapY);
      return gap < one.radius + other.radius - 0.5;
    });
    return [
      ...hits.map(({ name }) => `${one.name} overlaps ${name}`),
      ...(one.isOff ? [`${one.name} is cut off`] : []),
    ];
  });
  for (const element of document.querySelectorAll<HTMLElement>(".hud *, .sticks *")) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    const { fontSize } = getComputedStyle(element);
    if (hasText && Number.parseFloat(fontSize) < 12) faults.push(`"${element.textContent}" is ${fontSize}`);
  }
  return { discs: discs.length, faults };
}
