import type { Page } from "playwright-core";
import type { Point } from "../../../src/client/index.ts";
import { Camera } from "../../../web/render/core/camera.ts";

/** The colours, as `#rrggbb`, at points of the world, on a page whose camera has come to rest on `centre`. */
export async function coloursAt(page: Page, centre: Point, points: Point[]) {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const camera = Object.assign(new Camera(), { widthPx: width, heightPx: height });
  camera.follow(centre, 0);
  const showHud = (visibility: string) =>
    page.locator(".hud, .dev-panel").evaluateAll((all, value) => {
      for (const { style } of all) style.opacity = value;
    }, visibility);
  await showHud("0");
  const png = await page.screenshot({ scale: "css" });
  await showHud("");
  const onScreen = points.map((point) => camera.toScreen(point));
  return coloursIn(page, `data:image/png;base64,${png.toString("base64")}`, onScreen);
}

/** The same on the minimap, while it shows `reach` units round the origin. */
export async function minimapColoursAt(page: Page, reach: number, points: Point[]) {
  const { url, sizePx } = await page
    .locator(".minimap")
    .evaluate((canvas: HTMLCanvasElement) => ({ url: canvas.toDataURL(), sizePx: canvas.width }));
  const toPixel = (units: number) => sizePx * (0.5 + units / (2.14 * reach));
  const onMinimap = points.map(({ x, y }) => ({ x: toPixel(x), y: toPixel(y) }));
  return coloursIn(page, url, onMinimap);
}

/** How many pixels of what the page shows are a strong green, leaving out the `masked` elements. */
export async function greenPixels(page: Page, masked = ".minimap, .next-fight .picture") {
  return page.evaluate(
    async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const brush = new OffscreenCanvas(image.width, image.height).getContext("2d");
      brush?.drawImage(image, 0, 0);
      const bytes = brush?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
      return new Uint32Array(bytes.buffer).filter((abgr) => (abgr & 0x80c080) === 0x00c000).length;
    },
    (await page.screenshot({ mask: [page.locator(masked)] })).toString("base64"),
  );
}

function coloursIn(page: Page, url: string, pixels: Point[]) {
  return page.evaluate(
    async ({ src, spots }) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const brush = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
      brush?.drawImage(image, 0, 0);
      return spots.map(({ x, y }) => {
        const [red = 0, green = 0, blue = 0] = brush?.getImageData(Math.floor(x), Math.floor(y), 1, 1).data ?? [];
        return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
      });
    },
    { src: url, spots: pixels },
  );
}
