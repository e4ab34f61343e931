import { type Axis, linearAxis } from "./axis.ts";
import { type Content, html, type Markup } from "./markup.ts";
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

// In pixels. The page scales a chart to the space that it has.
const WIDTH = 540;
const LINE_CHART_HEIGHT = 220;
const BAR_ROW_HEIGHT = 26;
const X_AXIS_HEIGHT = 36;
const CHARACTER_WIDTH = 7;

const MAX_LABEL_LENGTH = 24;

export function lineChart({ title, xLabel, yLabel, series, xRange, limit, floor = 0 }: LineChart): Markup {
  const points = series.flatMap((each) => each.points);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y).filter(isDrawable)];
  if (ys.length === 0) return emptyFigure(title);

  const [top, right, bottom] = [28, WIDTH - 20, LINE_CHART_HEIGHT - X_AXIS_HEIGHT];
  const y = linearAxis({
    values: [...ys, floor, limit ?? floor],
    pixels: [bottom, top],
    tickCount: 4,
    endsOnTicks: true,
    isWhole: ys.every(Number.isInteger),
  });
  const left = Math.max(48, marginFor(y.ticks.map(numberText)));
  const x = linearAxis({
    values: xRange ?? xs,
    pixels: [left, right],
    tickCount: 6,
    isWhole: xs.every(Number.isInteger),
  });

  const across = (value: number): string => `M${left} ${y.pixelOf(value)}H${right}`;
  const legend = series.map(
    ({ name }, index) => html`<span><i style="background:${colourOf(index)}"></i>${name}</span>`,
  );
  return figure(title, series.length > 1 && legend, LINE_CHART_HEIGHT, [
    html`<path class="gridlines" d="${y.ticks.map(across)}"/>`,
    text(4, 10, "start", `↑ ${yLabel}`),
    y.ticks.map((tick) => text(left - 8, y.pixelOf(tick), "end", numberText(tick))),
    xAxis(x, bottom, xLabel),
    limit !== undefined && html`<path class="limit" stroke="${LIMIT_COLOUR}" d="${across(limit)}"/>`,
    series.map((each, index) => line(each.points, x, y, colourOf(index))),
  ]);
}

export function barChart({ title, valueLabel, bars: given }: BarChart): Markup {
  const bars = given
    .filter(({ value }) => isDrawable(value))
    .map(({ label, value }) => ({ label: shorten(label), value }));
  if (bars.length === 0) return emptyFigure(title);

  const [top, left] = [10, marginFor(bars.map(({ label }) => label))];
  const bottom = top + BAR_ROW_HEIGHT * bars.length;
  const x = linearAxis({ values: [0, ...bars.map(({ value }) => value)], pixels: [left, WIDTH - 56], tickCount: 5 });

  const rows = bars.map(({ label, value }, index) => {
    const middle = top + BAR_ROW_HEIGHT * (index + 0.5);
    const [start, end] = [x.pixelOf(Math.min(0, value)), x.pixelOf(Math.max(0, value))];
    return [
      text(left - 6, middle, "end", label),
      html`<rect x="${start}" y="${middle - 11}" width="${end - start}" height="22" rx="2" fill="${colourOf(0)}"/>`,
      text(end + 5, middle, "start", numberText(value)),
    ];
  });
  return figure(title, undefined, bottom + X_AXIS_HEIGHT, [
    html`<path class="gridlines" d="${x.ticks.map((tick) => `M${x.pixelOf(tick)} ${top}V${bottom}`)}"/>`,
    xAxis(x, bottom, valueLabel),
    rows,
  ]);
}

/** A point with a gap on both sides is a dot, since a line cannot show it. */
function line(points: Series["points"], xs: Axis, ys: Axis, colour: string): Markup {
  const steps: string[] = [];
  const dots: Markup[] = [];
  for (const [index, point] of points.entries()) {
    if (!isDrawable(point.y)) continue;
    const [x, y] = [xs.pixelOf(point.x), ys.pixelOf(point.y)];
    if (isDrawable(points[index - 1]?.y)) steps.push(`L${x} ${y}`);
    else if (isDrawable(points[index + 1]?.y)) steps.push(`M${x} ${y}`);
    else dots.push(html`<circle cx="${x}" cy="${y}" r="3" fill="${colour}"/>`);
  }
  return html`<path class="series" stroke="${colour}" d="${steps}"/>${dots}`;
}

function xAxis({ ticks, pixelOf }: Axis, top: number, label: string): Content {
  return [
    html`<path class="ticks" d="${ticks.map((tick) => `M${pixelOf(tick)} ${top}v6`)}"/>`,
    ticks.map((tick) => text(pixelOf(tick), top + 14, "middle", numberText(tick))),
    text(WIDTH - 4, top + 29, "end", `${label} →`),
  ];
}

function text(x: number, y: number, anchor: "start" | "middle" | "end", words: string): Markup {
  return html`<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
}

function figure(title: string, legend: Content, height: number, marks: Content): Markup {
  return html`<figure><figcaption><strong>${title}</strong>${legend}</figcaption>
<svg class="chart" role="img" aria-label="${title}" viewBox="0 0 ${WIDTH} ${height}">${marks}</svg></figure>\n`;
}

function emptyFigure(title: string): Markup {
  return html`<figure><figcaption><strong>${title}</strong></figcaption><p>Nothing was measured.</p></figure>\n`;
}

function marginFor(labels: readonly string[]): number {
  return 16 + CHARACTER_WIDTH * Math.max(...labels.map(({ length }) => length));
}

function numberText(value: number): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: 9 });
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
