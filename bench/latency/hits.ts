import { roam } from "./drivers.ts";
import { type Figure, shareOf } from "./figure.ts";
import { HitJudge, type Verdict } from "./hit-judge.ts";
import { pass, type Rig, WARM_UP_SECONDS } from "./rig.ts";

const SECONDS = 120;
const ROOMS = 4;
/** With this many, 99.5% and 99.2% are 14 misses apart, which is three times the spread of the first. */
const MIN_SAMPLES = 4500;
/** Both sides go on recording for this long, so that a hit at the very end can find its twin. */
const RUN_OUT_SECONDS = 1;

/** Whether the bullets that hit a ship are the very ones that its player saw touch it. */
export async function measureHits(rig: Rig): Promise<Figure[]> {
  const rooms = await Promise.all(Array.from({ length: ROOMS }, (_, room) => watchRoom(rig, `hits${room}`)));
  return [
    figureOf(
      "Hits scored that the player saw",
      "hits",
      rooms.flatMap(({ scored }) => scored),
    ),
    figureOf(
      "Hits seen that the server scored",
      "overlaps",
      rooms.flatMap(({ seen }) => seen),
    ),
  ];
}

function figureOf(name: string, sampleName: string, verdicts: readonly Verdict[]): Figure {
  const agreements = verdicts.map((verdict) => verdict === "agreed");
  const figure = shareOf(name, sampleName, agreements, 99.5, MIN_SAMPLES);
  const misses = verdicts.filter((verdict) => verdict !== "agreed").sort();
  const causes = [...new Set(misses)].map((cause) => `${misses.filter((miss) => miss === cause).length} ${cause}`);
  return { ...figure, detail: [figure.detail, ...causes].join(", ") };
}

async function watchRoom(rig: Rig, seed: string): Promise<ReturnType<HitJudge["verdicts"]>> {
  const { sessions, world } = await rig.startFight({ mode: "arena", boss: "gunner", players: 4, seed });
  const judge = new HitJudge(world);
  rig.afterEachStep(judge.keepScore);
  for (const session of sessions) rig.drive(session, judge.watching(roam(`${seed} ${session.seat}`, 900)));
  await pass(WARM_UP_SECONDS);
  const firstTick = world.tick;
  await pass(SECONDS);
  const lastTick = world.tick;
  await pass(RUN_OUT_SECONDS);
  return judge.verdicts(firstTick, lastTick);
}
