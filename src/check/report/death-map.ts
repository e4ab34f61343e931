import { html, type Markup } from "../../report/index.ts";
import { SERIES_COLOURS } from "../../report/style.ts";
import type { BossSummary } from "./summary.ts";

/** The last colour, a grey, is for all the lesser causes. */
const NAMED_CAUSES = SERIES_COLOURS.length - 1;

/** The arena from above, at its final size, with a dot where each ship went down. */
export function deathMap({ arena, deaths, mechanics }: BossSummary): Markup | undefined {
  if (!arena) return undefined;
  const { shape, halfWidth, halfHeight, walls } = arena;
  const killers = mechanics.filter((mechanic) => mechanic.deaths > 0).sort((a, b) => b.deaths - a.deaths);
  const causes = killers.slice(0, NAMED_CAUSES).map(({ cause }) => cause);
  const colourOf = (cause: string): string | undefined => SERIES_COLOURS.at(causes.indexOf(cause));
  // An arena that closes may have seen deaths outside its final walls.
  const reach =
    1.04 * deaths.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), Math.max(halfWidth, halfHeight));
  const legend = [...causes, ...(killers.length > causes.length ? ["others"] : [])].map(
    (cause) => html`<span><i style="background:${colourOf(cause)}"></i>${cause}</span>`,
  );
  const dots = deaths.map(
    ({ cause, x, y }) =>
      html`<circle cx="${x}" cy="${y}" r="${reach / 45}" fill="${colourOf(cause)}"><title>${cause}</title></circle>`,
  );
  const lines = walls?.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
  const title = deaths.length > 0 ? "Where ships died" : "No ship died";
  return html`<figure><figcaption><strong style="width:100%">${title}</strong>${legend}</figcaption>
<svg role="img" aria-label="${title}" viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}" style="max-height:380px;margin-top:8px">
<rect x="${-halfWidth}" y="${-halfHeight}" width="${2 * halfWidth}" height="${2 * halfHeight}" rx="${shape === "circle" ? halfWidth : 0}"
fill="currentColor" fill-opacity="0.07" stroke="${lines ? "none" : "currentColor"}" vector-effect="non-scaling-stroke"/>
${lines && html`<path d="${lines}" stroke="currentColor" vector-effect="non-scaling-stroke"/>`}
<g fill-opacity="0.8">${dots}</g></svg></figure>\n`;
}
