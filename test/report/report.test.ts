import { PassThrough } from "node:stream";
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
  it("keeps users' text as text wherever it goes, and asks for nothing outside itself", () => {
    const series = [1, 2].map((y) => ({ name: HOSTILE, points: [{ x: 0, y }] }));
    const written = report.page(
      { title: HOSTILE, subtitle: HOSTILE },
      report.section(HOSTILE, report.paragraph(HOSTILE), report.notice("bad", HOSTILE)),
      report.stats([[HOSTILE, report.toned("good", HOSTILE)]]),
      report.table([HOSTILE, report.numeric(HOSTILE)], [[HOSTILE, [HOSTILE]]]),
      report.grid(
        report.lineChart({ title: HOSTILE, xLabel: HOSTILE, yLabel: HOSTILE, series }),
        report.barChart({ title: HOSTILE, valueLabel: HOSTILE, bars: [{ label: HOSTILE, value: 1 }] }),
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

  it("breaks a line where nothing was measured, and shows a lone point as a dot", () => {
    const document = parse(line([1, 2, undefined, 5, Number.NaN, 3, 4], { limit: 9 }));
    expect(document.querySelector(".series")?.getAttribute("d")?.match(/[ML]/g)).toEqual(["M", "L", "M", "L"]);
    expect(document.querySelectorAll("circle")).toHaveLength(1);
    expect(document.querySelectorAll(".limit")).toHaveLength(1);
  });

  it.each([
    ["fractions", [0.05, 0.3], {}, "0 0.1 0.2 0.3"],
    ["a small count", [0, 2], {}, "0 1 2"],
    ["nothing but zeros", [0, 0], {}, "0 1"],
    ["thousands", [1, 17_000], {}, "0 5,000 10,000 15,000 20,000"],
    ["a limit above the values", [1, 2], { limit: 75 }, "0 20 40 60 80"],
    ["a floor", [29.6, 30], { floor: 29 }, "29 29.2 29.4 29.6 29.8 30"],
    ["a value below the floor", [-3, 4], {}, "-4 -2 0 2 4"],
  ])("labels the y axis with round numbers, for %s", (_name, ys, more, ticks) => {
    const labels = texts(parse(line(ys, more)).querySelectorAll('text[text-anchor="end"]'));
    expect(labels.join(" ")).toBe(`${ticks} s →`);
  });

  it("draws a value at the height of its label", () => {
    const document = parse(line([20, undefined, 40]));
    const heightOf = (label: string) =>
      [...document.querySelectorAll("text")].find((text) => text.textContent === label)?.getAttribute("y");
    const dots = [...document.querySelectorAll("circle")].map((dot) => dot.getAttribute("cy"));
    expect(dots).toEqual([heightOf("20"), heightOf("40")]);
  });

  it("says so when a chart has nothing to show", () => {
    const document = parse(line([undefined]), report.barChart({ title: "Bars", valueLabel: "", bars: [] }));
    expect(texts(document.querySelectorAll("figure p"))).toEqual(["Nothing was measured.", "Nothing was measured."]);
  });

  it("draws each bar to scale, even when two share a label", () => {
    const bars = [30, 10].map((value) => ({ label: "same", value }));
    const rects = parse(report.barChart({ title: "Bars", valueLabel: "hits", bars })).querySelectorAll("rect");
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

  it("redraws a status in place, cut to the terminal's width", () => {
    const terminal = Object.assign(new PassThrough(), { columns: 6 });
    const status = new report.StatusLines(terminal);
    status.show("one\na long line");
    status.show("two");
    status.clear();
    status.clear();
    const erased = (lineCount: number) => `\u001b[${lineCount}A\u001b[0J`;
    expect(String(terminal.read())).toBe(`one\na lon\n${erased(2)}two\n${erased(1)}`);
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
