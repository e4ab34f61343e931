/** Told apart with the common kinds of colour blindness, and readable on light and dark. */
export const SERIES_COLOURS = ["#3b82f6", "#f59e0b", "#10b981", "#ec4899", "#8b5cf6", "#06b6d4", "#a16207", "#94a3b8"];
export const LIMIT_COLOUR = "#ef4444";

export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2230; --faint: #5d6879; --line: #dfe3ea;
  --good: #15803d; --warn: #b45309; --bad: #c81e1e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #10141b; --card: #191f2a; --ink: #e5e9f0; --faint: #98a3b5; --line: #2b3443;
    --good: #4ade80; --warn: #fbbf24; --bad: #f87171; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 32px 20px 64px; max-width: 1160px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 28px; }
h2 { margin: 36px 0 12px; font-size: 19px; }
header p { margin: 4px 0 20px; color: var(--faint); }
.good { --tone: var(--good); } .warn { --tone: var(--warn); } .bad { --tone: var(--bad); }
span.good, span.warn, span.bad { color: var(--tone); font-weight: 600; }
.notice, .stats div, .table, figure { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.notice { margin: 12px 0; padding: 10px 14px; border-left: 4px solid var(--tone); }
.stats { display: grid; grid-template-columns: repeat(auto-fit, minmax(176px, 1fr)); gap: 12px; margin: 16px 0; }
.stats div { padding: 12px 14px; }
.stats dt { color: var(--faint); font-size: 13px; }
.stats dd { margin: 0; font-size: 22px; font-weight: 600; }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); gap: 12px; margin: 12px 0; }
.grid > * { margin: 0; }
.table { margin: 12px 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 14px; text-align: left; vertical-align: top; }
th { color: var(--faint); font-size: 13px; font-weight: 600; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; white-space: nowrap; }
figure { margin: 12px 0; padding: 12px 14px; max-width: 720px; }
figure svg { display: block; width: 100%; height: auto; color: var(--faint); font-size: 12px; }
.chart text { fill: currentColor; dominant-baseline: central; font-variant-numeric: tabular-nums; }
.chart path { fill: none; }
.chart .gridlines { stroke: var(--line); }
.chart .ticks { stroke: currentColor; }
.chart .limit { stroke-dasharray: 5 4; }
.chart .series { stroke-width: 1.75; stroke-linejoin: round; stroke-linecap: round; }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 14px; align-items: baseline; }
figcaption strong { margin-right: auto; }
figcaption span, figure p { color: var(--faint); font-size: 13px; }
figcaption i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; }
`;
