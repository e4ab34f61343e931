export { type BarChart, barChart, type LineChart, lineChart, type Series } from "./charts.ts";
export { type Content, html, type Markup } from "./markup.ts";
export {
  type Column,
  grid,
  notice,
  numeric,
  page,
  paragraph,
  section,
  stats,
  type Tone,
  table,
  toned,
} from "./page.ts";
export { formatNumber, plainText, textTable } from "./text.ts";
