import type { PlotOptions } from "@observablehq/plot";
import { html, Markup } from "./markup.ts";
import { LIMIT_COLOUR, SERIES_COLOURS } from "./style.ts";

export interface Series {
  name: string;
  /** A point with no `y` leaves a gap in the line. */
  points: readonly { x: number; y: number | undefined }[];
}

export interface LineChart {
  title: string;
  xLabel: string;
  yLabel: string;
  series: readonly Series[];
  /** By default, what the points span. */
  xRange?: readonly [number, number];
  /** Drawn as a dashed line. */
  limit?: number | undefined;
  /** Where the y axis starts, unless a value is lower. By default 0. */
  floor?: number | undefined;
}

export interface BarChart {
  title: string;
  valueLabel: string;
  /** From the top down. */
  bars: readonly { label: string; value: number }[];
}

type Plot = typeof import("@observablehq/plot");

const WIDTH = 540;
const MAX_LABEL_LENGTH = 24;

export async function lineChart(chart: LineChart): Promise<Markup> {
  const { title, xLabel, yLabel, series, xRange, limit, floor = 0 } = chart;
  const values = series.flatMap(({ points }) => points.map(({ y }) => y)).filter(isDrawable);
  if (values.length === 0) return emptyFigure(title);
  const top = values.reduce((most, value) => Math.max(most, value), limit ?? floor);
  const bottom = values.reduce((least, value) => Math.min(least, value), floor);
  // Counts get no ticks at halves.
  const ticks = values.every(Number.isInteger) ? Math.min(4, top - bottom || 1) : 4;
  const svg = await draw(title, (plot) => ({
    height: 220,
    marginLeft: top < 9000 ? 48 : 72,
    marginTop: 28,
    marginBottom: 36,
    x: { label: xLabel, domain: xRange },
    y: { label: yLabel, domain: [bottom, top > bottom ? top : bottom + 1], nice: true, grid: true, ticks },
    marks: [
      limit === undefined ? undefined : plot.ruleY([limit], { stroke: LIMIT_COLOUR, strokeDasharray: "5 4" }),
      series.map(({ points }, index) => {
        // A line cannot show a point that has a gap on both sides.
        const lone = points.filter((_point, at) => !isDrawable(points[at - 1]?.y) && !isDrawable(points[at + 1]?.y));
        return [
          plot.line(points, { x: "x", y: "y", stroke: colourOf(index), strokeWidth: 1.75 }),
          plot.dot(lone, { x: "x", y: "y", fill: colourOf(index), r: 3 }),
        ];
      }),
    ],
  }));
  const legend = series.map(
    ({ name }, index) => html`<span><i style="background:${colourOf(index)}"></i>${name}</span>`,
  );
  return html`<figure><figcaption><strong>${title}</strong>${series.length > 1 && legend}</figcaption>${svg}</figure>\n`;
}

export async function barChart({ title, valueLabel, bars: given }: BarChart): Promise<Markup> {
  const bars = given.filter(({ value }) => isDrawable(value));
  if (bars.length === 0) return emptyFigure(title);
  const labels = bars.map(({ label }) => shorten(label));
  // By position, since two labels may be the same.
  const place = { x: "value", y: (_bar: unknown, index: number): number => index };
  const svg = await draw(title, (plot) => ({
    height: 46 + 26 * bars.length,
    marginLeft: 16 + 7 * Math.max(...labels.map(({ length }) => length)),
    marginRight: 56,
    marginTop: 10,
    marginBottom: 36,
    x: { label: valueLabel, grid: true, ticks: 5, domain: bars.some(({ value }) => value !== 0) ? undefined : [0, 1] },
    y: { type: "band", label: null, tickSize: 0, tickFormat: (index: number) => labels[index] },
    marks: [
      plot.barX(bars, { ...place, fill: colourOf(0), rx: 2 }),
      plot.text(bars, { ...place, text: "value", textAnchor: "start", dx: 5 }),
    ],
  }));
  return html`<figure><figcaption><strong>${title}</strong></figcaption>${svg}</figure>\n`;
}

/** The libraries take a while to load, so only a command that draws a chart waits for them. */
async function draw(title: string, describe: (plot: Plot) => PlotOptions): Promise<Markup> {
  const [plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom")]);
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = plot.plot({ ...describe(plot), document, width: WIDTH });
  // The page has the styles, and this one would be repeated for each chart.
  svg.querySelector("style")?.remove();
  return html`<div role="img" aria-label="${title}">${new Markup(svg.outerHTML)}</div>`;
}

function emptyFigure(title: string): Markup {
  return html`<figure><figcaption><strong>${title}</strong></figcaption><p>Nothing was measured.</p></figure>\n`;
}

function isDrawable(value: number | undefined): value is number {
  return Number.isFinite(value);
}

function colourOf(index: number): string {
  return SERIES_COLOURS[index % SERIES_COLOURS.length] as string;
}

function shorten(label: string): string {
  const characters = [...label];
  return characters.length > MAX_LABEL_LENGTH ? `${characters.slice(0, MAX_LABEL_LENGTH - 1).join("")}…` : label;
}
