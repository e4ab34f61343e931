import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import * as report from "../../src/report/index.ts";

const HOSTILE = `</svg>"'><img src=x>&lt;`;
const parse = (...body: report.Content[]) => parseHTML(report.page({ title: "Report" }, body)).document;
const texts = (nodes: Iterable<{ textContent: string | null }>) => [...nodes].map((node) => node.textContent);
const line = (ys: (number | undefined)[], more = {}) => {
  const series = [{ name: "a", points: ys.map((y, x) => ({ x, y })) }];
  return report.lineChart({ title: "Line", xLabel: "s", yLabel: "ms", series, ...more });
};

describe("an HTML report", () => {
  it("keeps users' text as text wherever it goes, and asks for nothing outside itself", async () => {
    const series = [1, 2].map((y) => ({ name: HOSTILE, points: [{ x: 0, y }] }));
    const written = report.page(
      { title: HOSTILE, subtitle: HOSTILE },
      report.section(HOSTILE, report.paragraph(HOSTILE), report.notice("bad", HOSTILE)),
      report.stats([[HOSTILE, report.toned("good", HOSTILE)]]),
      report.table([HOSTILE, report.numeric(HOSTILE)], [[HOSTILE, [HOSTILE]]]),
      report.grid(
        await report.lineChart({ title: HOSTILE, xLabel: HOSTILE, yLabel: HOSTILE, series }),
        await report.barChart({ title: HOSTILE, valueLabel: HOSTILE, bars: [{ label: HOSTILE, value: 1 }] }),
      ),
    );
    const { document } = parseHTML(written);
    expect(document.querySelectorAll("img, script, [src]")).toHaveLength(0);
    expect(written).not.toMatch(/https?:|url\(|@import/);
    expect(texts(document.querySelectorAll("h1, h2, p, dt, dd, th, td, figcaption > *"))).toEqual(
      Array(15).fill(HOSTILE),
    );
    expect(texts(document.querySelectorAll("svg text")).filter((text) => text?.includes(HOSTILE))).toHaveLength(4);
  });

  it("leaves out a part that is undefined or false, but not a zero", () => {
    expect(report.html`${undefined}${false}${0}${["a", ["<"]]}`.html).toBe("0a&#60;");
  });

  it("breaks a line where nothing was measured, and shows a lone point as a dot", async () => {
    const document = parse(await line([1, 2, undefined, 5, Number.NaN, 3, 4], { limit: 9 }));
    expect(document.querySelector('[aria-label="line"] path')?.getAttribute("d")?.match(/M/g)).toHaveLength(3);
    expect(document.querySelectorAll("circle")).toHaveLength(1);
    expect(document.querySelectorAll("[stroke-dasharray] line")).toHaveLength(1);
  });

  it("says so when a chart has nothing to show", async () => {
    const document = parse(await line([undefined]), await report.barChart({ title: "Bars", valueLabel: "", bars: [] }));
    expect(texts(document.querySelectorAll("figure p"))).toEqual(["Nothing was measured.", "Nothing was measured."]);
  });

  it("draws each bar to scale, even when two share a label", async () => {
    const bars = [30, 10].map((value) => ({ label: "same", value }));
    const rects = parse(await report.barChart({ title: "Bars", valueLabel: "hits", bars })).querySelectorAll("rect");
    const [long = 0, short = 0] = [...rects].map((rect) => Number(rect.getAttribute("width")));
    expect(long / short).toBeCloseTo(3);
  });
});

describe("terminal text", () => {
  it("lines up columns, and lets no cell move the cursor or start a line", () => {
    const rows = [
      ["\u001b[2Jtwo\nlines", 5],
      ["b", 1234],
    ];
    expect(report.textTable(["Name", report.numeric("N")], rows)).toBe(
      "Name          N\ntwo lines     5\nb          1234",
    );
  });

  it("rounds figures for reading", () => {
    const values = [0.012345, 29.96, 12_345.6, undefined, Number.NaN];
    expect(values.map((value) => report.formatNumber(value, "ms"))).toEqual([
      "0.0123 ms",
      "30 ms",
      "12,346 ms",
      "-",
      "-",
    ]);
  });
});
