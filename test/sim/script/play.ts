import { onTestFinished } from "vitest";
import { compileContent } from "../../../src/content/compile.ts";
import { parseDocument } from "../../../src/content/files/documents/parse-document.ts";
import { ContentError } from "../../../src/content/problem.ts";
import type { Content, Mechanic } from "../../../src/sim/index.ts";
import { type StagedFight, type StageOptions, stageFight } from "../../../src/testing/index.ts";
import { SCOUT } from "../../support/fight.ts";
import { CLUTTERED_MAP } from "../../support/maps.ts";

const BASE = {
  ships: { scout: SCOUT, medic: { ...SCOUT, role: "healer" } },
  weapons: { gun: { cooldown: 0.5, bullet: { speed: 900, life: 5, radius: 5, damage: 10 } } },
  enemies: { dummy: { health: 100, radius: 20, behaviour: "hold" } },
  statuses: { mark: { duration: 60, maxStacks: 255 } },
};

let last: { yaml: string; content: Content } | undefined;

/** A pack from YAML, on top of a small base. Without a `boss` of its own, or its `id` or `bodies`, it gets a plain one. It may name `test.tmx`. */
export function load(yaml: string, mechanics: Mechanic[] = []): Content {
  if (mechanics.length > 0) return compile(yaml, mechanics);
  // Compiling costs more than most fights do, and tests in a row often share a pack.
  if (last?.yaml !== yaml) last = { yaml, content: compile(yaml, []) };
  return last.content;
}

function compile(yaml: string, mechanics: Mechanic[]): Content {
  const { document, problems } = parseDocument("pack.yaml", Buffer.from(yaml));
  if (!document) throw new ContentError(problems);
  const data = document.data as { boss?: object };
  data.boss = Object.assign(data.boss ?? {}, { id: "b", bodies: { core: { health: 1000 } }, ...data.boss });
  return compileContent({
    packs: [[{ file: "base", data: BASE }], [document]],
    mechanics: mechanics.map((mechanic) => ({ file: "mechanics", mechanic })),
    maps: yaml.includes("test.tmx") ? [{ file: "test.tmx", map: CLUTTERED_MAP }] : [],
  });
}

export async function play(yaml: string, options: StageOptions = {}): Promise<StagedFight> {
  const fight = await stageFight({
    party: [{ x: 0, y: 0 }],
    ...options,
    content: load(yaml, [...(options.mechanics ?? [])]),
  });
  onTestFinished(() => fight.dispose());
  return fight;
}

/** What `award` has counted for the run: the simplest thing for a script to show that it ran. */
export function awards(fight: StagedFight): Record<string, number> {
  return fight.result().awards ?? {};
}

/** The awards in the order in which they were given. */
export function awardOrder(fight: StagedFight): string[] {
  return fight.trace.flatMap((entry) =>
    entry.type === "effect" && entry.verb === "award" && !entry.refusal
      ? (entry.params as { award: string }).award
      : [],
  );
}
