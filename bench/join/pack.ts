import seedrandom from "seedrandom";
import { compileContent } from "../../src/content/compile.ts";
import { loadContent } from "../../src/content/index.ts";
import type { Content } from "../../src/sim/definitions/content.ts";

type Data = Record<string, unknown>;

const SYLLABLES = [..."bcdfghklmnprstvz"].flatMap((first) => [..."aeiou"].map((vowel) => first + vowel));
/** Figures that can grow by a quarter, and break no rule of the format. */
const VARIED = /^(speed|radius|damage|contactDamage|life|telegraph|cooldown|spread|amplitude|frequency|base)$/;
const OWN_LISTS = ["bodies", "enemies", "abilities", "statuses"];

/** The built-in pack, grown to this many bosses. Each new one is a built-in one with other names, words, colours and figures. */
export async function packOf(bossCount: number): Promise<Content> {
  const [files = []] = (await loadContent()).source.packs as Data[][];
  const models = files.flatMap(({ boss }) => (boss ? [boss as Data] : []));
  const random = seedrandom.alea("bosses");
  const word = (): string =>
    Array.from({ length: 2 + Math.floor(2 * random()) }, () => SYLLABLES[Math.floor(SYLLABLES.length * random())]).join(
      "",
    );
  const words = (count: number): string => Array.from({ length: count }, word).join(" ");
  const vary = (key: string, value: unknown): unknown => {
    if (key === "assets") return undefined;
    if (key === "color") return `#${(0x1000000 + Math.floor(0x1000000 * random())).toString(16).slice(1)}`;
    if (key === "blurb") return words(9);
    if (typeof value !== "number" || !VARIED.test(key)) return value;
    const grown = value * (1 + random() / 4);
    return Number.isInteger(value) ? Math.floor(grown) : Number(grown.toFixed(2));
  };
  const added = Array.from({ length: bossCount - models.length }, (_, number) => {
    const boss: Data = JSON.parse(JSON.stringify(models[number % models.length], vary));
    for (const own of OWN_LISTS.flatMap((list) => Object.values<Data>(boss[list] ?? Object()))) own.name = words(2);
    return { boss: { ...boss, id: `${word()}${number}`, name: words(2) } };
  });
  const packs = [files, added].map((pack) => pack.map((data, index) => ({ file: `${index}.yaml`, data })));
  return compileContent({ packs });
}
