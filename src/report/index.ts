export { barChart, lineChart } from "./charts.ts";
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
  type TableData,
  table,
  toned,
} from "./page.ts";
export { StatusLines } from "./status-lines.ts";
export { counted, formatNumber, plainText } from "./text.ts";
export { textTable } from "./text-table.ts";
