import { Pilot } from "../../src/bots/index.ts";
import type { Figure } from "./figure.ts";
import { type Link, pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const SECONDS = 30;
const BOTS = 8;
const NO_DELAY: Link = { roundTripMs: 0, jitterMs: 0 };

interface Tally {
  shots: number;
  hits: number;
}

/** The same bots on the same seeds, each alone with four small enemies, with the delay and without. */
export async function measureAim(rig: Rig): Promise<Figure[]> {
  const [delayed, direct] = await Promise.all([shootAll(rig, rig.link), shootAll(rig, NO_DELAY)]);
  const percent = ({ shots, hits }: Tally): number => (100 * hits) / shots;
  return [
    {
      name: "Bot's hit rate, against that at 0 ms",
      value: (100 * percent(delayed)) / percent(direct),
      unit: "%",
      target: { atLeast: 85 },
      samples: Math.min(delayed.shots, direct.shots),
      sampleName: "shots each",
      minSamples: 1000,
      detail: `${percent(delayed).toFixed(1)}% against ${percent(direct).toFixed(1)}%`,
    },
  ];
}

async function shootAll(rig: Rig, link: Link): Promise<Tally> {
  const tallies = await Promise.all(Array.from({ length: BOTS }, (_, bot) => shoot(rig, link, `aim${bot}`)));
  return tallies.reduce((a, b) => ({ shots: a.shots + b.shots, hits: a.hits + b.hits }));
}

async function shoot(rig: Rig, link: Link, seed: string): Promise<Tally> {
  const { sessions, world } = await rig.startFight({ mode: "range", players: 1, link, seed });
  // The expert has next to no aim error of its own for that of the link to hide in.
  const pilot = new Pilot("expert", seed);
  for (const session of sessions) rig.drive(session, (scene, seat) => pilot.decide(scene, seat));
  const readyTicks = new Set<number | undefined>();
  rig.afterEachStep(() => readyTicks.add(world.ships[0]?.fireReadyTick));
  // Each shot sets a new ready tick, and each hit does 1 damage.
  const read = (): Tally => ({ shots: readyTicks.size, hits: world.ships[0]?.record.damageDealt ?? 0 });
  await pass(WARM_UP_SECONDS);
  const before = read();
  await pass(SECONDS);
  const after = read();
  return { shots: after.shots - before.shots, hits: after.hits - before.hits };
}
