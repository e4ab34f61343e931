import { SIDES } from "../../src/sim/mechanics/fight.ts";
import { ADVICE_KINDS } from "../../src/sim/mechanics/script-control.ts";
import { type CarrierKind, EVENTS, type EventName } from "../../src/sim/script/events.ts";
import { ITEM_TYPES, type ValueType } from "../../src/sim/script/values.ts";
import {
  type Dice,
  exactExpression,
  expression,
  type Fields,
  IDS,
  KEPT_TYPES,
  type Place,
  selector,
} from "./random-expressions.ts";

// Writes effects and triggers. What each place supplies is written out here from the reference, as a check on the loader.

export const SUPPLIED: Readonly<Record<CarrierKind, readonly string[]>> = {
  run: [],
  level: [],
  boss: ["self"],
  phase: ["self"],
  body: ["self", "owner"],
  status: ["self", "owner", "stacks"],
  cast: ["self", "owner"],
  zone: ["self", "owner", "zone"],
  bullet: ["self", "owner"],
};
export const EVENT_NAMES = Object.keys(EVENTS) as EventName[];
export const ARGUMENTS = { who: "body", much: "number" } as const;
export const BEHAVIOURS = ["chase", "flank", "hold", "kite", "orbit", "patrol", "strafing_run"];

/** Writes the values of one place in a pack. */
export class Writer {
  readonly dice: Dice;
  readonly place: Place;

  constructor(dice: Dice, place: Place) {
    this.dice = dice;
    this.place = place;
  }

  with(more: Partial<Place>): Writer {
    return new Writer(this.dice, { ...this.place, ...more, locals: { ...this.place.locals, ...more.locals } });
  }

  value = (type: ValueType): string => expression(this.dice, this.place, type);
  condition = (): string => this.value("flag");
  bodies = (): unknown => selector(this.dice, this.place);
  points = (): unknown => (this.dice.chance(0.5) ? this.bodies() : this.value("points"));
  angle = (): unknown => this.figure(-360, 360, [-3600, 3600]);
  seconds = (): unknown => this.figure(0.04, 1, [0.001, 3600]);
  distance = (): unknown => this.figure(20, 500, [0, 8000]);
  amount = (): unknown => this.figure(0, 40, [0, 1e-9, 1e7]);

  /** Mostly an ordinary number, and now and then an extreme one or an expression. */
  figure(min: number, max: number, extremes: readonly number[] = [min, max]): unknown {
    if (this.dice.chance(0.2)) return `(${this.value("number")})`;
    return this.dice.chance(0.08) ? this.dice.pick(extremes) : this.dice.between(min, max);
  }

  count(min: number, max: number, limit: number): unknown {
    if (this.dice.chance(0.01)) return this.dice.pick([limit, `(${this.value("number")})`]);
    return this.dice.chance(0.15) ? `min(${this.value("number")}, ${max})` : this.dice.whole(min, max);
  }

  placement = (): unknown =>
    this.dice.pick<() => unknown>([
      () => this.dice.pick(["centre", "random", "edge", "ring", "cardinal", "opposite"]),
      () => ({ [this.dice.pick(["ring", "cardinal", "opposite"])]: this.figure(0, 1) }),
      () => ({ x: this.figure(-300, 300, [-8000, 8000]), y: this.figure(-300, 300) }),
      () => ({ axis: this.angle(), from: { x: this.figure(-300, 300, [8000]) } }),
      () => `map.${this.dice.pick(IDS.places)}`,
      () => `first([${this.value("point")}, here], 1)`,
      () => [`first(${exactExpression(this.dice, this.place, "points")}, 3)`],
    ])();

  spawn = (enemies: readonly string[] = IDS.enemies): Fields => ({
    enemy: this.dice.pick(enemies) + this.dice.pick(["", "", "_epic"]),
    at: this.placement(),
    ...this.dice.some({ count: () => this.count(0, 3, 256), elite: () => true }),
    ...this.dice.some(
      { affixes: () => [this.dice.pick(IDS.affixes)], followers: () => ({ enemy: this.dice.pick(enemies), count: 2 }) },
      0.15,
    ),
  });
}

type Verb = (w: Writer, depth: number) => Fields | string;

const hasSelf = (w: Writer): boolean => w.place.supplied.includes("self");
/** A key that is `self` by default, and so is needed where there is none. */
const orSelf = (w: Writer, key: string): Fields => (hasSelf(w) && w.dice.chance(0.4) ? {} : { [key]: w.bodies() });
const bare = (w: Writer, verb: string): Fields | string =>
  hasSelf(w) && w.dice.chance(0.3) ? verb : { [verb]: w.bodies() };
const actor = (w: Writer, key: string): Fields =>
  w.place.inBoss && w.dice.chance(0.2) ? { body: w.dice.pick(IDS.bodies) } : orSelf(w, key);
const args = (w: Writer): Fields => ({ who: w.value("body"), much: w.value("number") });
/** So that most runs go on to their later levels. */
const seldom = (w: Writer, effect: Fields | string): Fields =>
  // biome-ignore lint/suspicious/noThenProperty: it is the language's word.
  ({ if: `fight.time > 1 and random() < ${w.dice.pick([0.02, 0.1])}`, then: [effect] });
const meter = (w: Writer, verb: string): Fields => {
  const on = w.dice.some({ on: w.bodies });
  if (w.dice.chance(0.7)) return { [verb]: w.dice.pick(IDS.meters), ...on };
  return { [verb]: IDS.meterForEachBody, ...on, ...w.dice.some({ for: w.bodies }, 0.8) };
};

const VERBS: Readonly<Record<string, Verb>> = {
  damage: (w) => ({ damage: w.amount(), to: w.bodies(), ...w.dice.some({ tags: () => IDS.tags }) }),
  heal: (w) => ({ heal: w.amount(), ...orSelf(w, "to") }),
  kill: (w) => ({
    kill: w.dice.chance(0.2)
      ? w.bodies()
      : { of: w.dice.pick(["adds", "neutrals", "bodies"]), where: "it.id > 1 and not it.isBoss", pick: "random" },
  }),
  revive: (w) => ({
    revive: w.dice.chance(0.3) ? "downed" : w.bodies(),
    ...w.dice.some({ health: () => w.figure(0.01, 1) }),
  }),
  cast: (w) => ({
    cast: w.dice.pick(IDS.abilities),
    ...actor(w, "by"),
    ...w.dice.some(w.dice.chance(0.7) ? { at: w.points } : { angle: w.angle }),
    ...w.dice.some({ from: () => w.value("point"), wait: () => false }),
  }),
  interrupt: (w) => bare(w, "interrupt"),
  cooldown: (w) => ({
    cooldown: w.dice.pick(IDS.abilities),
    ...orSelf(w, "on"),
    ...w.dice.some({ amount: w.seconds }),
  }),
  clear: (w) =>
    w.dice.pick<() => Fields>([
      () => ({ clear: w.value("areas") }),
      () => ({ clear: "advice", ...w.dice.some({ from: w.bodies }) }),
      () => ({
        clear: w.dice.pick(["bullets", "beams", "zones", "cues"]),
        ...w.dice.some({
          ability: () => w.dice.pick(IDS.abilities),
          side: () => w.dice.pick(SIDES),
          inside: () => w.value("area"),
        }),
      }),
    ])(),
  resize: (w) => ({
    resize: w.value("areas"),
    ...w.dice.some({ by: () => w.figure(-100, 100, [-1e7, 1e7]), to: w.distance }, 0.6),
  }),
  spawn: (w) => ({ spawn: w.spawn(), ...w.dice.some({ as: () => "brought" }) }),
  despawn: (w) => (w.dice.chance(0.3) ? bare(w, "despawn") : { despawn: { of: "adds", pick: "random" } }),
  transform: (w) => ({ transform: w.bodies(), into: w.dice.pick(IDS.enemies) }),
  teleport: (w) => ({ teleport: w.bodies(), to: w.placement() }),
  move: (w) => ({ move: w.placement(), over: w.seconds(), ...actor(w, "by") }),
  push: (w) => ({
    push: w.bodies(),
    speed: w.figure(-600, 600, [-3000, 3000]),
    ...w.dice.some({ from: () => w.value("point"), angle: w.angle, for: w.seconds }),
  }),
  attach: (w) => ({
    attach: w.bodies(),
    to: w.value("body"),
    ...w.dice.some({
      gap: w.distance,
      ahead: () => w.figure(-90, 90, [4000]),
      right: () => w.figure(-90, 90, [-4000]),
    }),
  }),
  detach: (w) => bare(w, "detach"),
  change: (w) => ({
    change: w.bodies(),
    ...w.dice.some({
      side: () => w.dice.pick(SIDES),
      behaviour: () => w.dice.pick(BEHAVIOURS),
      target: w.bodies,
      facing: w.angle,
    }),
  }),
  addAffix: (w) => ({ addAffix: w.dice.pick(IDS.affixes), ...actor(w, "to") }),
  dropAffix: (w) => ({ dropAffix: w.dice.pick(IDS.affixes), ...actor(w, "from") }),
  status: (w) => ({
    status: w.dice.pick(IDS.statuses),
    ...actor(w, "to"),
    ...w.dice.some({ stacks: () => w.figure(1, 1, [0, 255]), for: w.seconds }),
  }),
  remove: (w) => ({
    remove: w.dice.pick([...IDS.statuses, IDS.statusGroup]),
    ...orSelf(w, "from"),
    ...w.dice.some({ stacks: () => w.count(0, 2, 255) }),
  }),
  set: (w) =>
    w.dice.chance(0.2)
      ? { set: "health", amount: w.figure(1, 900, [-1e7, 1e-9, 1e7]), ...orSelf(w, "on") }
      : { ...meter(w, "set"), [w.dice.pick(["amount", "perSecond"])]: w.figure(-50, 50, [-1e7, 1e7]) },
  add: (w) => ({ ...meter(w, "add"), ...w.dice.some({ amount: () => w.figure(-50, 50, [-1e7, 1e7]) }) }),
  remember: (w) => {
    const type = w.dice.pick(KEPT_TYPES);
    return { remember: { [`kept_${type}`]: w.value(type) }, ...w.dice.some({ on: w.bodies }) };
  },
  let: (w) => {
    const type = w.dice.pick([...KEPT_TYPES, "area", "areas"] as const);
    return { let: { [`named_${type}`]: exactExpression(w.dice, w.place, type) } };
  },
  arena: (w) => ({ arena: w.figure(0.3, 1.5, [0.05, 4]), over: w.seconds() }),
  open: (w) => ({ open: w.dice.pick(IDS.doors) }),
  close: (w) => ({ close: w.dice.pick(IDS.doors) }),
  each: (w, depth) => {
    const list = w.dice.pick(["bodies", "bodies", "numbers", "points", "areas"] as const);
    const it = ITEM_TYPES[list] as ValueType;
    const inner = w.with({ it, locals: { item: it, index: "number" } });
    return { each: exactExpression(w.dice, w.place, list), as: "item", do: effects(inner, depth - 1) };
  },
  repeat: (w, depth) => ({
    repeat: w.count(0, 3, 10_000),
    ...w.dice.some({ until: w.condition }),
    do: effects(w.with({ locals: { index: "number" } }), depth - 1),
  }),
  choose: (w, depth) => ({
    choose: w.dice.times(1, 3, () => ({
      ...w.dice.some({ weight: w.amount, if: w.condition }),
      do: effects(w, depth - 1),
    })),
  }),
  signal: (w) => ({ signal: w.dice.chance(0.5) ? "bell" : { word: args(w) }, ...w.dice.some({ to: w.bodies }, 0.25) }),
  run: (w) => ({ run: w.dice.chance(0.5) ? "plain" : { deep: args(w) } }),
  goto: (w) => (w.place.inBoss ? { goto: w.dice.pick([...IDS.phases, "previous"]) } : { signal: "bell" }),
  win: (w) => seldom(w, "win"),
  wipe: (w) => seldom(w, "wipe"),
  announce: (w) => ({ announce: "Look out", ...w.dice.some({ for: w.seconds }) }),
  cue: (w) => ({
    cue: "spark",
    ...w.dice.some({ at: w.points, to: () => w.value("body"), text: () => "!", for: w.seconds }),
  }),
  advise: (w) => ({
    advise: w.dice.pick(ADVICE_KINDS),
    at: w.points(),
    ...w.dice.some({ to: w.bodies, radius: w.distance, text: () => "Now", for: w.seconds }),
  }),
  award: (w) => ({ award: "medal", ...w.dice.some({ to: w.bodies, amount: () => w.figure(-5, 5, [1e7]) }) }),
  wait: (w) => ({ wait: w.seconds(), ...w.dice.some({ until: w.condition }) }),
  if: (w, depth) => ({
    if: w.condition(),
    // biome-ignore lint/suspicious/noThenProperty: it is the language's word.
    then: effects(w, depth - 1),
    ...w.dice.some({ else: () => effects(w, depth - 1) }),
  }),
};
const WITH_BLOCKS = ["each", "repeat", "choose", "if"];

export function effects(outer: Writer, depth = 2): unknown[] {
  const { dice } = outer;
  const verbs = Object.keys(VERBS).filter((verb) => depth > 0 || !WITH_BLOCKS.includes(verb));
  let w = outer;
  return dice.times(1, 3, () => {
    const effect = (VERBS[dice.pick(verbs)] as Verb)(w, depth);
    if (typeof effect === "string") return effect;
    const whole = { ...dice.some({ if: w.condition }, 0.15), ...effect };
    // A name is there even if the `if` beside it said no.
    for (const name of Object.keys(effect.let ?? {}))
      w = w.with({ locals: { [name]: name.replace("named_", "") as ValueType } });
    if (effect.spawn && effect.as) w = w.with({ locals: { brought: "bodies" } });
    return whole;
  });
}

/** Those that a trigger on this carrier can wait for. */
export function eventsFor(carrier: CarrierKind): EventName[] {
  return EVENT_NAMES.filter((event) => {
    const { subject, carriers } = EVENTS[event];
    return subject !== undefined || (carriers?.includes(carrier) ?? true);
  });
}

/** Each starts by awarding `carrier-event`, so that a run's result tells which have fired. */
export function triggers(dice: Dice, carrier: CarrierKind, most: number, inBoss = false): Fields[] {
  const own = EVENT_NAMES.filter((event) => EVENTS[event].carriers?.includes(carrier));
  const next = () =>
    own.length > 0 && dice.chance(0.3) ? dice.deal(`own ${carrier}`, own) : dice.deal(carrier, eventsFor(carrier));
  return dice.times(0, most, () => trigger(dice, carrier, next(), inBoss));
}

function trigger(dice: Dice, carrier: CarrierKind, event: EventName, inBoss: boolean): Fields {
  const { subject, carriers = [], supplies, narrowedBy } = EVENTS[event];
  const isStage = !SUPPLIED[carrier].includes("owner");
  const isOwn = carriers.includes(carrier) && (!subject || dice.chance(0.8));
  const isTimed = event === "after" || event === "every" || event === "becomes";
  const ids = {
    status: IDS.statuses,
    ability: IDS.abilities,
    phase: inBoss ? IDS.phases : [],
    signal: ["bell", "word"],
  };
  const id =
    narrowedBy && !isOwn && (event === "signal" || dice.chance(0.2)) ? dice.pick<string>(ids[narrowedBy]) : undefined;
  const hasNoTarget = isOwn && carrier === "bullet" && (event === "expired" || event === "ended");
  const supplied = [
    ...SUPPLIED[carrier],
    ...(isOwn && isStage ? [] : supplies.filter((name) => !(hasNoTarget && name === "target"))),
    ...(isTimed && (carrier === "cast" || carrier === "zone") ? ["target"] : []),
    ...(carrier === "bullet" && (isOwn || isTimed) ? ["angle"] : []),
  ];
  const waiting = new Writer(dice, { supplied: SUPPLIED[carrier], inBoss });
  const w = new Writer(dice, { supplied, inBoss, locals: id === "word" ? ARGUMENTS : {} });
  const value = event === "becomes" ? waiting.condition() : isTimed ? waiting.seconds() : id;
  const needsOf = subject && !isOwn && (isStage || carriers.includes(carrier) || dice.chance(0.5));
  return {
    when: value === undefined ? event : { [event]: value },
    ...(needsOf && { of: dice.chance(0.7) ? "bodies" : w.bodies() }),
    ...(supplied.includes("source") && dice.some({ by: w.bodies }, 0.1)),
    ...dice.some({ if: w.condition, once: () => true, chance: () => w.figure(0.3, 1, [0, 1]) }, 0.15),
    ...dice.some({ cooldown: () => dice.between(0.1, 1) }, 0.7),
    do: [{ award: `${carrier}-${event}` }, ...effects(w)],
  };
}
