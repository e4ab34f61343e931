import { SIDES } from "../../src/sim/mechanics/fight.ts";
import { type CarrierKind, HIT_FIELDS } from "../../src/sim/script/events.ts";
import { CLUTTERED_MAP } from "../support/maps.ts";
import { ARGUMENTS, BEHAVIOURS, effects, SUPPLIED, triggers, Writer } from "./random-effects.ts";
import { Dice, type Fields, IDS, VARIABLES } from "./random-expressions.ts";

/** A whole valid game, as one file would hold it: a run of two or three short levels, with scripts on everything. */
export function randomPack(seed: number, turn = 0): Fields {
  const dice = new Dice(seed, turn);
  const routine = (locals = {}): unknown[] => effects(new Writer(dice, { supplied: ["self", "owner"], locals }));
  const recursion = {
    run: { deep: { who: "who", much: "much - 1" } },
    if: dice.pick(["much > 0 and much < 4", "much > 0"]),
  };
  return {
    variables: VARIABLES,
    signals: { bell: {}, word: { takes: ARGUMENTS } },
    routines: { plain: { do: routine() }, deep: { takes: ARGUMENTS, do: [...routine(ARGUMENTS), recursion] } },
    ships: Object.fromEntries(IDS.ships.map((id, index) => [id, ship(dice, IDS.roles[index])])),
    weapons: { gun: { cooldown: 0.4, bullet: bullet(dice) } },
    enemies: {
      imp: { ...body(dice), group: IDS.groups[0] },
      post: { ...body(dice), solid: true, behaviour: "hold" },
      pal: { ...body(dice), side: "party" },
      idol: { ...body(dice), side: "neutral", usable: 2000 },
      link: { ...body(dice), healthPool: "chain" },
      // What abilities and affixes bring, since they may not bring what brings them.
      mote: { ...body(dice), abilities: [] },
      // With the run `unplayed`, it lets any holder be asked for any meter, which it may well lack.
      unseen: { health: 1, meters: { heat: {}, mana: {}, [IDS.meterForEachBody]: { perBody: true } } },
    },
    abilities: abilities(dice),
    statuses: {
      brief: {
        ...status(dice),
        duration: writerOn(dice, "level").figure(0.05, 0.5),
        group: IDS.statusGroup,
        tags: IDS.tags,
      },
      mark: { ...status(dice), duration: 1, group: IDS.statusGroup, exclusive: dice.chance(0.5) },
      stay: { ...status(dice), duration: "level" },
      keep: { ...status(dice), duration: "run" },
    },
    affixes: { summoner: { minion: "mote" } },
    rules: { victoryPause: dice.pick([0.01, 0.2, 0.5]), revive: { radius: 600, duration: 0.3 } },
    boss: boss(dice),
    runs: {
      boss: {
        levels: dice.times(2, 3, () => level(dice)),
        meters: {
          ...meters(dice, "run"),
          [IDS.meterForEachBody]: { perBody: true },
          heat: {},
          mana: meter(dice, "run"),
        },
        triggers: [...triggers(dice, "run", 14), ...STIRRING.filter(() => dice.chance(0.7))],
      },
      unplayed: { levels: [{ kind: "boss" }], meters: { mana: {} } },
    },
  };
}

/** These bring about the events that chance alone seldom would. */
const STIRRING = [
  {
    when: { every: 0.7 },
    do: [
      { status: "keep", to: "pick(ships)" },
      { status: "brief", to: "pick(bodies)" },
      { remove: "hex", from: "pick(bodies)" },
    ],
  },
  { when: { every: 0.9 }, do: [{ attach: "pick(bodies)", to: "pick(bodies)" }, { wait: 0.2 }, { detach: "bodies" }] },
  { when: { every: 0.8 }, do: [{ interrupt: "filter(bodies, it.casting)" }, { heal: 5, to: "bodies" }] },
  { when: { every: 1.1 }, do: ["pool", "blast"].map((cast) => ({ cast, from: "pick(ships)", wait: false })) },
  { when: "died", of: "bodies", cooldown: 0.5, do: [{ wait: 0.2 }, { revive: "target" }] },
];

function writerOn(dice: Dice, carrier: CarrierKind, more: readonly string[] = [], inBoss = false): Writer {
  return new Writer(dice, { supplied: [...SUPPLIED[carrier], ...more], inBoss });
}

function meter(dice: Dice, carrier: CarrierKind): Fields {
  const w = writerOn(dice, carrier);
  return {
    max: w.figure(1, 100, [1e7]),
    ...dice.some({
      min: () => -10,
      start: () => w.figure(0, 50, [-1e7]),
      perSecond: () => dice.pick([-7.7, 3, 1e7]),
      shown: () => true,
    }),
    ...(carrier !== "body" && dice.some({ on: () => "ships" })),
  };
}

function meters(dice: Dice, carrier: CarrierKind): Fields {
  return dice.some({
    ...Object.fromEntries(IDS.meters.map((id) => [id, () => meter(dice, carrier)])),
    [IDS.meterForEachBody]: () => ({ ...meter(dice, carrier), shown: false, perBody: true }),
  });
}

function traits(dice: Dice, carrier: CarrierKind): Fields {
  const w = writerOn(dice, carrier, HIT_FIELDS);
  const factor = (): unknown => w.figure(0.5, 2, [0, 100]);
  return {
    ...dice.some(
      { guard: w.with({ isGuard: true }).condition, damageTaken: factor, damageDealt: factor, healingTaken: factor },
      0.3,
    ),
    ...dice.some({ untargetable: () => true, floor: () => dice.pick([0.3, 1]) }, 0.1),
  };
}

function ship(dice: Dice, role: unknown): Fields {
  return {
    ...{
      role,
      weapon: "gun",
      hull: dice.pick([60, 1000, 1e7]),
      abilities: dice.times(2, 2, () => dice.pick(IDS.abilities)),
    },
    ...{ ...traits(dice, "body"), meters: meters(dice, "body"), triggers: triggers(dice, "body", 3) },
  };
}

function body(dice: Dice, inBoss = false): Fields {
  const w = writerOn(dice, "level");
  return {
    health: dice.pick([1, 30, w.figure(50, 300, [1e7]), { base: 100, perPlayer: 33.3 }]),
    behaviour: dice.pick(BEHAVIOURS),
    abilities: dice.times(0, 2, () => dice.pick(IDS.abilities)),
    ...dice.some(
      {
        radius: () => dice.pick([4, 30, 60, 400]),
        speed: () => w.figure(50, 250, [0, 2000]),
        weight: () => dice.pick(["normal", "heavy", "ghost"]),
        contactDamage: w.amount,
        affixes: () => [dice.pick(IDS.affixes)],
        target: writerOn(dice, "body", [], inBoss).bodies,
        lifetime: () => w.figure(0.01, 3),
        countsAsAdd: () => false,
        turnRate: () => dice.pick([0, 90, 3600]),
        usable: () => 300,
      },
      0.25,
    ),
    ...{ ...traits(dice, "body"), meters: meters(dice, "body"), triggers: triggers(dice, "body", 3, inBoss) },
  };
}

function status(dice: Dice): Fields {
  const w = writerOn(dice, "status");
  return {
    ...dice.some(
      {
        maxStacks: () => dice.pick([3, 255]),
        speed: () => w.figure(0.5, 1.5, [0, 3]),
        ...{ damagePerSecond: w.amount, healPerSecond: w.amount, shield: w.amount },
        taunt: () => true,
        disables: () => [dice.pick(["move", "dash", "fire", "cast"])],
        behaviour: () => dice.pick(BEHAVIOURS),
      },
      0.25,
    ),
    ...{ ...traits(dice, "status"), triggers: triggers(dice, "status", 3) },
  };
}

function hit(dice: Dice): Fields {
  const w = writerOn(dice, "cast", ["source", "target"]);
  const more = {
    heal: w.amount,
    status: () => dice.pick(IDS.statuses),
    stacks: () => w.count(1, 3, 255),
    knockback: () => w.figure(0, 400, [3000]),
  };
  return { damage: w.amount(), ...dice.some(more) };
}

function bullet(dice: Dice): Fields {
  const curves = {
    acceleration: () => dice.pick([-500, 20_000]),
    turn: () => 90,
    wave: () => ({ amplitude: 40 }),
    bounces: () => dice.pick([1, 16]),
  };
  return {
    ...{ ...hit(dice), speed: dice.pick([300, 900, 4000]), life: dice.between(0.1, 1.5) },
    ...(dice.chance(0.3) ? { homing: dice.pick([90, 3600]) } : dice.some(curves, 0.3)),
    ...dice.some({ radius: () => dice.pick([1, 40, 120]), pierce: () => dice.pick([1, 255]), tags: () => IDS.tags }),
    triggers: triggers(dice, "bullet", 3),
  };
}

function zone(dice: Dice, w: Writer): Fields {
  const rate = (): unknown => w.figure(-200, 300, [-4000, 4000]);
  const flags = ["follow", "split", "byEdge", "needsSight"].map((key) => [key, () => true]);
  return {
    ...{ pattern: "zone", ...hit(dice), radius: w.figure(100, 500, [21, 8000]), triggers: triggers(dice, "zone", 5) },
    ...dice.some({ shape: () => dice.pick(["ring", "cone", "line", "tether"]), linger: w.seconds }, 0.6),
    ...dice.some(
      {
        ...Object.fromEntries(flags),
        ...{ length: w.distance, width: w.distance, scatter: w.distance, every: w.seconds, at: w.placement },
        ...{ growth: rate, speed: rate, turn: w.angle, innerRadius: () => 20, on: () => "self" },
        arc: () => w.figure(10, 360),
        count: () => w.count(0, 3, 256),
        lead: () => w.figure(0, 1),
        affects: () => dice.pick(["allies", "everyone"]),
      },
      0.25,
    ),
    ...(dice.chance(0.2) && { needs: 2, penalty: hit(dice) }),
  };
}

function abilities(dice: Dice): Fields {
  const w = writerOn(dice, "cast");
  const others: (() => Fields)[] = [
    () => ({ pattern: "strike", ...hit(dice) }),
    () => ({ pattern: "lunge", ...hit(dice), sustain: 0.3, distance: w.distance() }),
    () => ({ pattern: "spiral", bullet: bullet(dice), sustain: 0.5, turn: w.angle() }),
    () => ({ pattern: "cone", bullet: bullet(dice), count: w.count(1, 3, 256), rows: 2 }),
    () => ({ pattern: "wall", bullet: bullet(dice), spacing: 400 }),
  ];
  const patterns: Record<(typeof IDS.abilities)[number], Fields> = {
    pool: zone(dice, w),
    blast: zone(dice, w),
    shot: {
      pattern: "aimed_volley",
      bullet: bullet(dice),
      count: w.count(1, 3, 256),
      spread: w.angle(),
      bursts: dice.whole(1, 2),
    },
    nova: { pattern: "radial_burst", bullet: bullet(dice), count: w.count(1, 6, 256) },
    ray: { pattern: "beam", ...hit(dice), sustain: 0.4, sweep: w.angle(), length: w.distance(), width: w.distance() },
    call: { pattern: "summon", spawn: w.spawn(["mote"]) },
    other: dice.pick(others)(),
  };
  const common = (): Fields => ({
    cooldown: w.figure(0.5, 2),
    triggers: triggers(dice, "cast", 2),
    ...dice.some({ telegraph: () => dice.between(0, 0.6), target: w.bodies, mobile: () => true, tags: () => IDS.tags }),
    ...dice.some({ if: writerOn(dice, "cast", ["target"]).condition }, 0.15),
  });
  return Object.fromEntries(Object.entries(patterns).map(([id, pattern]) => [id, { ...common(), ...pattern }]));
}

function boss(dice: Dice): Fields {
  const w = writerOn(dice, "phase", [], true);
  const exit = (): Fields => ({
    ...dice.pick<() => Fields>([
      () => ({ health: dice.between(0, 1), hold: dice.chance(0.5) }),
      () => ({ death: dice.pick(IDS.bodies) }),
      () => ({ if: w.condition() }),
      () => dice.pick([{ cleared: "adds" }, { finished: "timeline" }, { signal: "bell" }]),
    ])(),
    next: dice.pick([...IDS.phases, "previous"]),
  });
  const phase = (index: number): Fields => ({
    timeline: [...effects(w), { wait: dice.between(0.1, 0.5) }, ...effects(w)],
    abilities: dice.times(0, 2, () => dice.pick(IDS.abilities)),
    triggers: triggers(dice, "phase", 4, true),
    ...(index === 2 && dice.chance(0.3)
      ? { final: true }
      : { until: [...dice.times(0, 1, exit), { after: dice.between(0.3, 1), next: IDS.phases[(index + 1) % 3] }] }),
  });
  const part = (): Fields => ({
    ...{ ...body(dice, true), health: dice.pick([100, 5000]), at: writerOn(dice, "level").placement() },
    ...dice.some({ healthPool: () => "chain", side: () => dice.pick(SIDES), bar: () => "other" }, 0.15),
  });
  const written = {
    id: "chaos",
    bodies: Object.fromEntries(IDS.bodies.map((id) => [id, part()])),
    phases: Object.fromEntries(IDS.phases.map((id, index) => [id, phase(index)])),
    ...dice.some({
      interrupts: () => [exit()],
      terrain: () => [
        { pillars: 3, health: 20 },
        { pads: 1, damage: 2 },
      ],
    }),
    ...dice.some({ lose: () => `fight.time > 2 and ${w.condition()}` }, 0.1),
    win: `fight.time > ${dice.between(1.5, 3)}${dice.pick(["", " or not boss"])}`,
    meters: meters(dice, "boss"),
    triggers: triggers(dice, "boss", 14, true),
  };
  const arenas = [
    { radius: 200, closing: 0.5 },
    { radius: 600, closing: 2 },
    { width: 900, height: 400, closing: 1 },
  ];
  const isResized = JSON.stringify(written).includes('"arena":');
  return { ...written, arena: isResized || dice.chance(0.3) ? dice.pick(arenas) : "sealed" };
}

function level(dice: Dice): Fields {
  const w = writerOn(dice, "level");
  return {
    ...(dice.chance(0.6) ? { kind: "boss" } : { kind: "normal", duration: dice.between(1, 2.5) }),
    ...dice.some(
      {
        terrain: () => ({ rocks: 20, floaters: 5 }),
        health: () => dice.pick([0.01, 100]),
        damage: () => dice.pick([0.01, 100]),
      },
      0.15,
    ),
    ...(dice.chance(0.4) && { map: CLUTTERED_MAP.id, terrain: undefined }),
    waves: [
      { enemy: [...IDS.enemies], count: 4, at: { ring: 0.2 } },
      ...dice.times(0, 1, () => ({ ...w.spawn(), every: 1 })),
    ],
    meters: meters(dice, "level"),
    triggers: triggers(dice, "level", 4),
  };
}
